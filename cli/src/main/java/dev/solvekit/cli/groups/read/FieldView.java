package dev.solvekit.cli.groups.read;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.text.InputFile;
import java.nio.CharBuffer;

/** The text of a field, reused from row to row so that reading allocates nothing. */
final class FieldView implements CharSequence {
  static final CharMatcher BLANK = CharMatcher.forPredicate(FieldView::isBlank);

  private char[] chars = {};
  private int start;
  private int end;

  /** Holds text that is no slice of the row. */
  private char[] own = {};

  private static boolean isBlank(char c) {
    return (c <= ' ' || c >= 0x80) && (InputFile.isSpace(c) || c == '\n' || c == '\r');
  }

  /** Shows a slice of {@code row}, without the blanks around it. */
  void setTrimmed(char[] row, int from, int to) {
    if (chars != row) {
      chars = row;
    }
    start = from;
    end = to;
    while (start < end && isBlank(row[start])) {
      start++;
    }
    while (start < end && isBlank(row[end - 1])) {
      end--;
    }
  }

  /** Undoubles quotes. Line ends become LF, so that a file saved with CRLF has the same names. */
  void unescape() {
    for (int at = start; at < end; at++) {
      if (chars[at] == '"' || chars[at] == '\r') {
        set(toString().replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', '\n'));
        return;
      }
    }
  }

  void set(String text) {
    shorten(0);
    prepend(text);
  }

  void prepend(String prefix) {
    int length = prefix.length() + length();
    if (own.length < length) {
      own = new char[2 * length];
    }
    System.arraycopy(chars, start, own, prefix.length(), length());
    prefix.getChars(0, prefix.length(), own, 0);
    chars = own;
    start = 0;
    end = length;
  }

  void shorten(int length) {
    end = start + length;
  }

  boolean is(String text) {
    return text.length() == length() && text.contentEquals(this);
  }

  @Override
  public int length() {
    return end - start;
  }

  @Override
  public char charAt(int index) {
    return chars[start + index];
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return CharBuffer.wrap(chars, start + from, to - from);
  }

  @Override
  public String toString() {
    return new String(chars, start, length());
  }
}
