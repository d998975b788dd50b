package dev.solvekit.cli.groups;

import dev.solvekit.core.InputFormatException;
import java.io.IOException;
import java.util.Arrays;

/**
 * Splits text into rows and fields by RFC 4180, on the bytes as they were read: a name reaches the
 * sets without ever being a string. Spaces may surround a quoted field, a quote inside an unquoted
 * one is an ordinary character, and rows with no filled field are passed over.
 *
 * <p>A row that runs past the end of the window is scanned again once the window holds more.
 */
final class RowReader {
  static final int MAX_FIELDS = 1 << 16;

  private static final int NO_QUOTE = -1;

  private final TextWindow window;
  private final byte separator;

  /** The bytes that an unquoted field cannot pass without a closer look. */
  private final boolean[] stops = new boolean[256];

  private Field[] fields = {};
  private int count;

  /** Where the row's last line ends. */
  private int end;

  private int lines;
  private boolean isPlainAscii;

  /** Where the quote is that the scan ended inside of. */
  private int openQuote;

  RowReader(TextWindow window, Separator separator) {
    this.window = window;
    this.separator = (byte) separator.symbol();
    Arrays.fill(stops, 0x80, 0x100, true);
    for (int stop : new int[] {0, '\n', '\r', this.separator}) {
      stops[stop] = true;
    }
    stops['\t'] |= this.separator == ' ';
  }

  /** Moves to the next row that has a filled field, and returns whether there is one. */
  boolean next() throws IOException {
    do {
      if (lines > 0) {
        window.advancePast(end, lines);
      }
      scanWholeRow();
      if (window.start() == window.limit()) {
        return false;
      }
    } while (!tidyFields());
    return true;
  }

  /** Returns the number of fields; after an error, those that were begun. */
  int count() {
    return count;
  }

  Field field(int index) {
    return fields[index];
  }

  long line() {
    return window.line();
  }

  /** Returns an error at a field, or at the end of the row if it has no such field. */
  InputFormatException errorAt(int fieldIndex, String problem) {
    return window.errorAt(fieldIndex < count ? fields[fieldIndex].origin : end, problem);
  }

  private void scanWholeRow() throws IOException {
    for (scanRow(); window.needsMoreAfter(end + 2); scanRow()) {
      if (!window.extend()) {
        throw openQuote == NO_QUOTE ? window.rowTooLong() : quoteLeftOpen();
      }
    }
    if (openQuote != NO_QUOTE) {
      throw quoteLeftOpen();
    }
    byte[] bytes = window.bytes();
    boolean isWhole = isLineEnd(bytes[end]);
    if (!isPlainAscii || !isWhole) {
      window.checkText(isWhole || bytes[end] != 0 ? end : end + 1);
    }
    if (!isWhole) {
      throw textAfterQuote();
    }
  }

  /** Scans to the end of the row or of the window, or to stray text after a closing quote. */
  private void scanRow() {
    byte[] bytes = window.bytes();
    count = 0;
    lines = 1;
    isPlainAscii = true;
    openQuote = NO_QUOTE;
    int at = skipSpaces(bytes, window.start());
    while (true) {
      Field field = beginField(at);
      int fieldEnd = bytes[at] == '"' ? scanQuoted(bytes, at, field) : scanPlain(bytes, at, field);
      at = skipSpaces(bytes, fieldEnd);
      if (bytes[at] == separator) {
        at = skipSpaces(bytes, at + 1);
      } else if (separator != ' ' || at == fieldEnd || isLineEnd(bytes[at])) {
        end = at;
        return;
      }
    }
  }

  private Field beginField(int at) {
    if (count == fields.length) {
      if (count == MAX_FIELDS) {
        throw window.errorAt(at, "this row is past the limit of " + MAX_FIELDS + " fields");
      }
      fields = Arrays.copyOf(fields, Math.max(2, 2 * count));
      for (int i = count; i < fields.length; i++) {
        fields[i] = new Field();
      }
    }
    Field field = fields[count++];
    field.origin = at;
    field.isEscaped = false;
    return field;
  }

  private int scanPlain(byte[] bytes, int from, Field field) {
    boolean[] stops = this.stops;
    int at = from;
    while (true) {
      while (!stops[bytes[at] & 0xFF]) {
        at++;
      }
      if (bytes[at] > 0 || (separator == ' ' && Field.blankAt(bytes, at, window.limit()) > 0)) {
        field.set(bytes, from, at);
        return at;
      }
      isPlainAscii = false;
      at++;
    }
  }

  private int scanQuoted(byte[] bytes, int quote, Field field) {
    int limit = window.limit();
    for (int at = quote + 1; at < limit; at++) {
      byte b = bytes[at];
      if (b > '"') {
        continue;
      }
      if (b == '"' && bytes[++at] != '"') {
        field.set(bytes, quote + 1, at - 1);
        return at;
      }
      field.isEscaped |= b == '"' || b == '\r';
      isPlainAscii &= b > 0;
      if (b == '\r' || (b == '\n' && bytes[at - 1] != '\r')) {
        lines++;
      }
    }
    openQuote = quote;
    return limit;
  }

  /** Moves past spaces, but not past a line end or a tab that separates. */
  private int skipSpaces(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] <= ' ' && !isLineEnd(bytes[at]) && (bytes[at] != '\t' || separator != '\t')) {
      int blank = Field.blankAt(bytes, at, window.limit());
      if (blank == 0) {
        break;
      }
      isPlainAscii &= blank == 1;
      at += blank;
    }
    return at;
  }

  private static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Returns whether any field is filled. */
  private boolean tidyFields() {
    boolean anyFilled = false;
    for (int i = 0; i < count; i++) {
      fields[i].tidy();
      anyFilled |= !fields[i].isEmpty();
    }
    return anyFilled;
  }

  private InputFormatException quoteLeftOpen() {
    return window.errorAt(openQuote, "this quote is left open: expected a closing quote");
  }

  private InputFormatException textAfterQuote() {
    InputFormatException closed = window.errorAt(end, "");
    return errorAt(
        count - 1,
        "this quote is left open, or one inside the field is not doubled: expected the field to"
            + " end after the next quote, found more text at line " + closed.line() + ", column "
            + closed.column());
  }
}
