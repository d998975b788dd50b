package dev.solvekit.core.internal;

import dev.solvekit.core.InputFormatException;
import java.util.Locale;
import java.util.function.BiFunction;

/**
 * A place in a text, for the {@code parse} methods. It gives them one idea of white space and one
 * wording of errors. Not thread-safe.
 */
public final class TextCursor {
  private final CharSequence text;
  private int index;

  public TextCursor(CharSequence text) {
    this.text = text;
  }

  /** Reads a whole text of the form {@code (1, -2)}. */
  public static <T> T readPair(
      CharSequence text, String first, String second, BiFunction<Integer, Integer, T> combine) {
    TextCursor cursor = new TextCursor(text);
    cursor.expect('(');
    int firstValue = cursor.readInt(first);
    cursor.expect(',');
    int secondValue = cursor.readInt(second);
    cursor.expect(')');
    cursor.expectEnd();
    return combine.apply(firstValue, secondValue);
  }

  /** Returns whether {@code c} is a gap within a line, counting those that pasting brings along. */
  public static boolean isSpace(char c) {
    return c == '\t' || c == '\uFEFF' || c == '\u200B' || Character.isSpaceChar(c);
  }

  public static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** Returns whether {@code codePoint} can stand between quotes in a message and be seen. */
  public static boolean isVisible(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.SPACE_SEPARATOR,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR -> false;
      default -> true;
    };
  }

  public int index() {
    return index;
  }

  public boolean atEnd() {
    return index == text.length();
  }

  /** Returns the next {@code char}, or a line feed at the end of the text. */
  public char peek() {
    return atEnd() ? '\n' : text.charAt(index);
  }

  public char next() {
    return text.charAt(index++);
  }

  /** Moves past spaces, and returns whether the line holds more. */
  public boolean skipSpaces() {
    while (isSpace(peek())) {
      index++;
    }
    return !isLineEnd(peek());
  }

  /** Moves past spaces and line ends, and returns whether the text holds more. */
  public boolean skipWhitespace() {
    while (!skipSpaces() && !atEnd()) {
      index++;
    }
    return !atEnd();
  }

  /** Moves past white space, then past {@code symbol} if that is next, and says whether it was. */
  public boolean skip(char symbol) {
    boolean found = skipWhitespace() && peek() == symbol;
    if (found) {
      index++;
    }
    return found;
  }

  public void expect(char symbol) {
    if (!skip(symbol)) {
      throw expected("'" + symbol + "'");
    }
  }

  /** Insists on white space or the end, so that {@code 1-2} is not read as two numbers. */
  public void expectBreak() {
    if (!isSpace(peek()) && !isLineEnd(peek())) {
      throw expected("a space or the end of the line");
    }
  }

  public void expectEnd() {
    if (skipWhitespace()) {
      throw expected("the end of the text");
    }
  }

  /**
   * Reads an {@code int} in ASCII digits with an optional sign; {@code what} names it in errors.
   */
  public int readInt(String what) {
    skipWhitespace();
    int start = index;
    if (peek() == '-' || peek() == '+') {
      index++;
    }
    if (!atDigit()) {
      throw expected(what);
    }
    while (atDigit()) {
      index++;
    }
    try {
      return Integer.parseInt(text, start, index, 10);
    } catch (NumberFormatException tooLarge) {
      throw errorAt(start, "expected " + what + " that fits 32 bits, found a larger one");
    }
  }

  public boolean atDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  /** Returns the error "expected {@code what}, found" whatever is next. */
  public InputFormatException expected(String what) {
    return errorAt(index, "expected " + what + ", found " + describeNext());
  }

  public InputFormatException errorAt(int errorIndex, String problem) {
    return InputFormatException.in(text, errorIndex, problem);
  }

  private String describeNext() {
    if (atEnd()) {
      return "the end of the text";
    }
    if (isLineEnd(peek())) {
      return "the end of the line";
    }
    if (peek() == ' ') {
      return "a space";
    }
    int codePoint = Character.codePointAt(text, index);
    return isVisible(codePoint)
        ? "'" + Character.toString(codePoint) + "'"
        : String.format(Locale.ROOT, "U+%04X", codePoint);
  }
}
