package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * Text that could not be read, with the place and the cause. Lines and columns count from 1, as in
 * an editor; a column is one Unicode code point.
 */
public final class InputFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final long line;
  private final long column;
  private final String problem;

  private InputFormatException(long line, long column, String problem) {
    super("line " + line + ", column " + column + ": " + problem);
    this.line = line;
    this.column = column;
    this.problem = problem;
  }

  /** Returns an error at a line and column. {@code problem} says what was expected and found. */
  public static InputFormatException at(long line, long column, String problem) {
    checkArgument(line >= 1 && column >= 1, "places count from 1, not %s:%s", line, column);
    return new InputFormatException(line, column, problem);
  }

  /**
   * Returns an error at the {@code char} of {@code text} that has {@code index}, or at its end.
   * Lines end in LF, CRLF or CR.
   */
  public static InputFormatException in(CharSequence text, int index, String problem) {
    checkArgument(index >= 0 && index <= text.length(), "index %s is outside the text", index);
    long line = 1;
    int lineStart = 0;
    for (int i = 0; i < index; i++) {
      if (endsLine(text, i)) {
        line++;
        lineStart = i + 1;
      }
    }
    return at(line, Character.codePointCount(text, lineStart, index) + 1L, problem);
  }

  private static boolean endsLine(CharSequence text, int index) {
    boolean beforeLineFeed = index + 1 < text.length() && text.charAt(index + 1) == '\n';
    return text.charAt(index) == '\n' || (text.charAt(index) == '\r' && !beforeLineFeed);
  }

  /**
   * Returns this error as seen from a larger text, in which the text that was read starts at
   * {@code firstLine} and {@code firstColumn}.
   */
  public InputFormatException startingAt(long firstLine, long firstColumn) {
    return at(firstLine + line - 1, line == 1 ? firstColumn + column - 1 : column, problem);
  }

  /** Returns the line, from 1. */
  public long line() {
    return line;
  }

  /** Returns the column, from 1. */
  public long column() {
    return column;
  }

  /** Returns what is wrong and what was expected, without the place. */
  public String problem() {
    return problem;
  }
}
