package dev.solvekit.cli.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Hands out decoded text by the character or by the line, and counts the lines. LF, CRLF and CR all
 * end one. It never reads past a line end, so that someone who types gets each answer at once.
 */
final class TextBuffer {
  static final int END = -1;

  private static final int BUFFER_CHARS = 1 << 16;

  private final Reader source;
  private char[] chars = new char[BUFFER_CHARS];
  private CharBuffer view = CharBuffer.wrap(chars);
  private int position;
  private int limit;
  private boolean isExhausted;
  private boolean isAfterCarriageReturn;
  private long line = 1;

  TextBuffer(Reader source) {
    this.source = source;
  }

  /** Returns the line of the next character. */
  long line() {
    return line;
  }

  /** Returns the next character, with LF for any line end, or {@link #END}. */
  int peek() {
    while (position < limit || fill(1)) {
      char c = chars[position];
      if (!isAfterCarriageReturn || c != '\n') {
        return c == '\r' ? '\n' : c;
      }
      isAfterCarriageReturn = false;
      position++;
    }
    return END;
  }

  /** Moves past the character that {@link #peek} has returned. */
  void advance() {
    char c = chars[position++];
    isAfterCarriageReturn = c == '\r';
    if (c == '\r' || c == '\n') {
      line++;
    }
  }

  /**
   * Returns the next line without its end, or null after the last. A line of more than
   * {@code maxChars} is cut after one more. The result is valid until the next call.
   */
  @Nullable
  CharBuffer nextLine(int maxChars) {
    if (peek() == END) {
      return null;
    }
    int length = lineEndFrom(position) - position;
    while (position + length == limit && length <= maxChars && fill(maxChars + 1)) {
      length = lineEndFrom(position + length) - position;
    }
    int start = position;
    position += Math.min(length, maxChars + 1);
    view.limit(position).position(start);
    if (position < limit && length <= maxChars) {
      advance();
    }
    return view;
  }

  /** Returns some more text, or null at the end. After this, lines are no longer counted. */
  @Nullable
  CharBuffer nextPiece() {
    if (peek() == END) {
      return null;
    }
    isAfterCarriageReturn = false;
    view.limit(Math.min(limit, position + BUFFER_CHARS)).position(position);
    position = view.limit();
    return view;
  }

  private int lineEndFrom(int start) {
    char[] chars = this.chars;
    int limit = this.limit;
    for (int at = start; at < limit; at++) {
      if (chars[at] <= '\r' && (chars[at] == '\n' || chars[at] == '\r')) {
        return at;
      }
    }
    return limit;
  }

  /** Reads more, and returns whether there was any. The unread rest must be below {@code room}. */
  private boolean fill(int room) {
    if (position > 0) {
      System.arraycopy(chars, position, chars, 0, limit - position);
      limit -= position;
      position = 0;
    } else if (limit == chars.length) {
      // Large steps, so that the old array is small beside the last one.
      chars = Arrays.copyOf(chars, 8L * limit >= room ? room : 4 * limit);
      view = CharBuffer.wrap(chars);
    }
    try {
      int count = isExhausted ? -1 : source.read(chars, limit, chars.length - limit);
      isExhausted = count < 0;
      limit += Math.max(count, 0);
      return !isExhausted;
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }
}
