package dev.solvekit.cli.text;

import dev.solvekit.core.InputFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/**
 * Decodes UTF-8 strictly and knows the place of the next code point. Every line end reads as LF.
 * The JDK's readers decode ahead, and so cannot say where a bad byte was.
 */
final class CodePoints {
  static final int END = -1;

  private static final int NOT_READ = -2;

  /** By the number of continuation bytes: below this, a shorter sequence had to be used. */
  private static final int[] LEAST_CODE_POINT = {0, 0x80, 0x800, 0x10000};

  private final InputStream utf8;
  private final Charset sourceEncoding;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private int ahead = NOT_READ;
  private boolean afterCarriageReturn;
  private long line = 1;
  private long column = 1;

  CodePoints(InputStream utf8, Charset sourceEncoding) {
    this.utf8 = utf8;
    this.sourceEncoding = sourceEncoding;
  }

  static InputFormatException encodingError(long line, long column, Charset encoding, int badByte) {
    return InputFormatException.at(
        line,
        column,
        badByte == 0
            ? "expected text, found a NUL byte; UTF-16 needs its byte-order mark"
            : "expected " + encoding + " text, found bytes of another encoding");
  }

  long line() {
    return line;
  }

  long column() {
    return column;
  }

  int peek() {
    if (ahead == NOT_READ) {
      int c = decode();
      if (c == '\n' && afterCarriageReturn) {
        c = decode();
      }
      afterCarriageReturn = c == '\r';
      ahead = afterCarriageReturn ? '\n' : c;
    }
    return ahead;
  }

  int next() {
    int c = peek();
    if (c == '\n') {
      line++;
      column = 1;
    } else if (c == END) {
      return END;
    } else {
      column++;
    }
    ahead = NOT_READ;
    return c;
  }

  private int decode() {
    int first = nextByte();
    return (first > 0 && first < 0x80) || first == END ? first : decodeSequence(first);
  }

  /** A first byte 110xxxxx, 1110xxxx or 11110xxx is followed by 1, 2 or 3 of 10xxxxxx. */
  private int decodeSequence(int first) {
    int following = Integer.numberOfLeadingZeros(~first & 0xFF) - 25;
    boolean valid = following >= 1 && following <= 3;
    int codePoint = first & (0x3F >> following);
    for (int i = 0; valid && i < following; i++) {
      int next = nextByte();
      valid = (next & 0xC0) == 0x80;
      codePoint = (codePoint << 6) | (next & 0x3F);
    }
    if (!valid
        || codePoint < LEAST_CODE_POINT[following]
        || codePoint > Character.MAX_CODE_POINT
        || Character.getType(codePoint) == Character.SURROGATE) {
      throw encodingError(line, column, sourceEncoding, first);
    }
    return codePoint;
  }

  private int nextByte() {
    try {
      while (position == limit) {
        position = 0;
        limit = utf8.read(buffer);
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
    return limit < 0 ? END : buffer[position++] & 0xFF;
  }
}
