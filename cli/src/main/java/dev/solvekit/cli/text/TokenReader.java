package dev.solvekit.cli.text;

import dev.solvekit.core.InputFormatException;

/** Reads a file as words between white space, on lines of any length. Not thread-safe. */
public final class TokenReader {
  private static final int MAX_TOKEN_CHARS = 1 << 22;

  private final CodePoints codePoints;
  private final StringBuilder text = new StringBuilder();

  /** Just after the last token, which is where a file that is cut short should have gone on. */
  private long endLine = 1;

  private long endColumn = 1;

  TokenReader(CodePoints codePoints) {
    this.codePoints = codePoints;
  }

  public boolean hasNext() {
    while (isWhitespace(codePoints.peek())) {
      codePoints.next();
    }
    return codePoints.peek() != CodePoints.END;
  }

  /** Returns whether another token follows on the line of the last one. */
  public boolean hasNextOnLine() {
    return hasNext() && codePoints.line() == endLine;
  }

  /** Returns the next token; {@code what} names it in the error if the file ends instead. */
  public Token next(String what) {
    if (!hasNext()) {
      throw errorAfterLast("expected " + what + ", found the end of the input");
    }
    long column = codePoints.column();
    endLine = codePoints.line();
    text.setLength(0);
    while (codePoints.peek() != CodePoints.END && !isWhitespace(codePoints.peek())) {
      if (text.length() >= MAX_TOKEN_CHARS) {
        throw InputFormatException.at(
            endLine, column, "this word is past the limit of " + MAX_TOKEN_CHARS + " characters");
      }
      text.appendCodePoint(codePoints.next());
    }
    endColumn = codePoints.column();
    return new Token(text.toString(), endLine, column);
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
