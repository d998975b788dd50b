package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;

/**
 * Feeds the CSV parser, and keeps the current row as the file has it, because the parser knows no
 * columns and only ASCII spaces. It gets a plain space for each other kind of blank, one for one,
 * so a place in what it reads is the same place here. Places count from the row's start.
 */
final class RowText extends Reader {
  private static final char NOT_ASCII = 0x80;

  private final InputFile file;
  private final Lines.Source source;

  /**
   * What the parser gets for each ASCII character, or {@link #NOT_ASCII} for one that is no text.
   */
  private final char[] readsAs = new char[NOT_ASCII];

  private char[] chars = new char[1 << 10];
  private int rowStart;
  private int fed;
  private int limit;
  private long line;
  private boolean hasEnded;
  private boolean isCut;

  RowText(InputFile file, Lines.Source source, Separator separator) {
    this.file = file;
    this.source = source;
    // The parser would take a control character for a space.
    for (char c = 0; c < NOT_ASCII; c++) {
      readsAs[c] = c >= ' ' || c == '\n' || c == '\r' ? c : 'x';
    }
    readsAs[0] = NOT_ASCII;
    readsAs['\t'] = separator.isTab() ? '\t' : ' ';
  }

  /** Moves on by {@code length} characters, to a row that begins on {@code firstLine}. */
  void beginRow(int length, long firstLine) {
    rowStart += length;
    line = firstLine;
  }

  long line() {
    return line;
  }

  /** Returns the character at a place, or NUL if the parser has not been given it. */
  char charAt(int place) {
    return rowStart + place < fed ? chars[rowStart + place] : 0;
  }

  void show(int from, int to, FieldView field) {
    field.setTrimmed(chars, rowStart + from, rowStart + to);
  }

  /** Returns the first place from {@code start} on that is no blank, or is a tab that separates. */
  int skipBlanks(int start) {
    int at = start;
    while (InputFile.isSpace(charAt(at)) && (charAt(at) != '\t' || readsAs['\t'] == ' ')) {
      at++;
    }
    return at;
  }

  /** Returns whether the parser was told that the text ends, because the row is too long. */
  boolean isCut() {
    return isCut;
  }

  InputFormatException errorAt(int place, String problem) {
    CharBuffer row = CharBuffer.wrap(chars, rowStart, limit - rowStart);
    return InputFormatException.in(row, place, problem).startingAt(line, 1);
  }

  @Override
  public int read(char[] target, int offset, int room) {
    if (fed == limit && !refill()) {
      return -1;
    }
    int count = Math.min(room, limit - fed);
    if (!feedAscii(target, offset, count)) {
      count = feedAnyText(target, offset, count);
    }
    fed += count;
    return count;
  }

  /** Feeds with no branch to mispredict, and returns whether it was all ASCII text. */
  private boolean feedAscii(char[] target, int offset, int count) {
    char[] chars = this.chars;
    char[] readsAs = this.readsAs;
    int start = fed;
    int allBits = charBefore(start);
    for (int i = 0; i < count; i++) {
      char c = chars[start + i];
      char given = readsAs[c & (NOT_ASCII - 1)];
      target[offset + i] = given;
      allBits |= c | given;
    }
    return allBits < NOT_ASCII;
  }

  /** Feeds up to a fault, so that the rows before it are read first, and returns the count. */
  private int feedAnyText(char[] target, int offset, int count) {
    for (int i = 0; i < count; i++) {
      char c = chars[fed + i];
      if (!InputFile.isText(charBefore(fed + i), c)) {
        if (i > 0) {
          return i;
        }
        throw errorAt(fed - rowStart, file.whyNotText(c) + "; name the encoding with --encoding");
      }
      target[offset + i] = c < NOT_ASCII ? readsAs[c] : InputFile.isSpace(c) ? ' ' : c;
    }
    return count;
  }

  private char charBefore(int index) {
    return index == 0 ? ' ' : chars[index - 1];
  }

  /** Drops the rows that are done and appends more text, or an LF to end the last row. */
  private boolean refill() {
    isCut = limit - rowStart > Lines.MAX_ROW_CHARS;
    if (hasEnded || isCut) {
      return false;
    }
    if (rowStart > 0) {
      System.arraycopy(chars, rowStart, chars, 0, limit - rowStart);
      fed -= rowStart;
      rowStart = 0;
      limit = fed;
    }
    CharBuffer more = source.next();
    if (more == null) {
      hasEnded = true;
      more = CharBuffer.wrap("\n");
    }
    int count = more.remaining();
    if (limit + count > chars.length) {
      chars = Arrays.copyOf(chars, limit + count + limit / 2);
    }
    more.get(chars, limit, count);
    limit += count;
    return true;
  }

  @Override
  public void close() {}
}
