package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.text.InputFile;
import java.util.Arrays;

/**
 * The UTF-8 of one field, trimmed and without its quotes. It is reused for the next row, and as a
 * rule points into the {@link TextWindow}.
 */
final class Field {
  static final CharMatcher BLANK =
      CharMatcher.forPredicate(c -> InputFile.isSpace(c) || c == '\n' || c == '\r');

  byte[] bytes = {};
  int offset;
  int length;

  /** Where the field begins in the window, for messages. */
  int origin;

  /** Whether the bytes still hold doubled quotes or carriage returns. */
  boolean isEscaped;

  void set(byte[] newBytes, int from, int to) {
    bytes = newBytes;
    offset = from;
    length = to - from;
  }

  void set(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    set(utf8, 0, utf8.length);
  }

  /**
   * Unescapes and trims. Line ends become LF, so that a file saved with CRLF has the same names.
   */
  void tidy() {
    if (isEscaped) {
      set(text().replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', '\n'));
    }
    if (length > 0 && (bytes[offset] <= ' ' || bytes[offset + length - 1] <= ' ')) {
      trim();
    }
  }

  private void trim() {
    int end = offset + length;
    for (int blank; offset < end && (blank = blankAt(bytes, offset, end)) > 0; ) {
      offset += blank;
    }
    while (end > offset) {
      int last = end - 1;
      while (last > offset && isContinuation(bytes[last])) {
        last--;
      }
      if (blankAt(bytes, last, end) == 0) {
        break;
      }
      end = last;
    }
    length = end - offset;
  }

  /** Returns the length of the space or line end at {@code index}, or 0 if there is none. */
  static int blankAt(byte[] bytes, int index, int limit) {
    int first = bytes[index] & 0xFF;
    // A space is ASCII, or 110xxxxx or 1110xxxx with one or two 10xxxxxx after it.
    int length = first < 0x80 ? 1 : first < 0xC0 || first >= 0xF0 ? 0 : first < 0xE0 ? 2 : 3;
    if (length == 0 || index + length > limit) {
      return 0;
    }
    int c = length == 1 ? first : first & (0x7F >> length);
    for (int i = 1; i < length; i++) {
      if (!isContinuation(bytes[index + i])) {
        return 0;
      }
      c = c << 6 | (bytes[index + i] & 0x3F);
    }
    return InputFile.isSpace(c) || c == '\n' || c == '\r' ? length : 0;
  }

  private static boolean isContinuation(byte b) {
    return (b & 0xC0) == 0x80;
  }

  boolean isEmpty() {
    return length == 0;
  }

  boolean is(byte[] utf8) {
    return length == utf8.length && Arrays.equals(bytes, offset, offset + length, utf8, 0, length);
  }

  String text() {
    return new String(bytes, offset, length, UTF_8);
  }
}
