package dev.solvekit.cli.text;

import dev.solvekit.core.InputFormatException;

/** Reads a file as words between white space, on lines of any length. Not thread-safe. */
public final class TokenReader {
  private static final int MAX_TOKEN_CHARS = 1 << 22;

  private final InputFile file;
  private final TextBuffer source;
  private final StringBuilder text = new StringBuilder();

  /** The column of the next character. */
  private long column = 1;

  /** Just after the last token, which is where a file that is cut short should have gone on. */
  private long endLine = 1;

  private long endColumn = 1;

  TokenReader(InputFile file, TextBuffer source) {
    this.file = file;
    this.source = source;
  }

  public boolean hasNext() {
    int c = source.peek();
    for (; isWhitespace(c); c = source.peek()) {
      source.advance();
      column = c == '\n' ? 1 : column + 1;
    }
    return c != TextBuffer.END;
  }

  /** Returns whether another token follows on the line of the last one. */
  public boolean hasNextOnLine() {
    return hasNext() && source.line() == endLine;
  }

  /** Returns the next token; {@code what} names it in the error if the file ends instead. */
  public Token next(String what) {
    if (!hasNext()) {
      throw errorAfterLast("expected " + what + ", found the end of the input");
    }
    long startColumn = column;
    endLine = source.line();
    text.setLength(0);
    char before = ' ';
    for (int c = source.peek(); c != TextBuffer.END && !isWhitespace(c); c = source.peek()) {
      if (!InputFile.isText(before, (char) c)) {
        throw InputFormatException.at(endLine, column, file.whyNotText((char) c));
      }
      if (text.length() >= MAX_TOKEN_CHARS) {
        throw InputFormatException.at(
            endLine,
            startColumn,
            "this word is past the limit of " + MAX_TOKEN_CHARS + " characters");
      }
      source.advance();
      before = (char) c;
      text.append(before);
      column += Character.isLowSurrogate(before) ? 0 : 1;
    }
    endColumn = column;
    return new Token(text.toString(), endLine, startColumn);
  }

  /** Refuses data that is left over. */
  public void expectEnd() {
    if (hasNext()) {
      throw next("").isNot("the end of the input");
    }
  }

  /** Returns an error just after the last token. */
  public InputFormatException errorAfterLast(String problem) {
    return InputFormatException.at(endLine, endColumn, problem);
  }

  private static boolean isWhitespace(int c) {
    return c == '\n' || InputFile.isSpace(c);
  }
}
