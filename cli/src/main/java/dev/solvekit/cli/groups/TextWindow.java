package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The part of a file that is in memory: the bytes from the current row's {@link #start} to
 * {@link #limit}. A line feed follows them, so that a scan for the end of a field needs no other
 * test.
 */
final class TextWindow {
  static final int MAX_ROW_BYTES = 16 << 20;

  private static final int NO_MARK = -1;

  private final InputFile input;
  private byte[] bytes = new byte[1 << 16];
  private int start;
  private int limit;
  private long line = 1;
  private boolean holdsTheEnd;

  private int mark = NO_MARK;
  private long markedLine;

  TextWindow(InputFile input) {
    this.input = input;
    bytes[limit] = '\n';
  }

  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int limit() {
    return limit;
  }

  /** Returns the line that begins at {@link #start}. */
  long line() {
    return line;
  }

  /** Returns whether a scan that stopped at {@code index} must be done again with more bytes. */
  boolean needsMoreAfter(int index) {
    // One byte further, because a carriage return or a quote may be the first of two.
    return index + 1 >= limit && !holdsTheEnd;
  }

  /** Moves past the line end at {@code index}, which is {@code lines} lines further on. */
  void advancePast(int index, int lines) {
    boolean isTwoBytes = bytes[index] == '\r' && bytes[index + 1] == '\n';
    start = Math.min(limit, index + (isTwoBytes ? 2 : 1));
    line += lines;
  }

  /** Keeps everything from here on, until {@link #reset}. */
  void mark() {
    mark = start;
    markedLine = line;
  }

  int bytesSinceMark() {
    return start - mark;
  }

  void reset() {
    start = mark;
    line = markedLine;
    mark = NO_MARK;
  }

  /** Reads more, which moves all indexes. Returns false if the row is already too long. */
  boolean extend() throws IOException {
    if (limit - start >= MAX_ROW_BYTES) {
      return false;
    }
    int dropped = mark == NO_MARK ? start : mark;
    System.arraycopy(bytes, dropped, bytes, 0, limit - dropped);
    start -= dropped;
    limit -= dropped;
    mark = Math.min(mark, 0);
    if (limit > bytes.length / 2) {
      bytes = Arrays.copyOf(bytes, limit + Math.min(limit, MAX_ROW_BYTES / 4));
    }
    int room = Math.min(bytes.length - 1, start + MAX_ROW_BYTES) - limit;
    int count = input.utf8().readNBytes(bytes, limit, room);
    holdsTheEnd = count < room;
    limit += count;
    bytes[limit] = '\n';
    return true;
  }

  /** Returns the current line as it stands, without moving on, or null at the end. */
  @Nullable
  String peekLine() throws IOException {
    int end = findLineEnd();
    return start == limit ? null : new String(bytes, start, end - start, UTF_8);
  }

  /** Moves past the current line, and returns whether there was one. */
  boolean skipLine() throws IOException {
    int end = findLineEnd();
    boolean found = start < limit;
    advancePast(end, found ? 1 : 0);
    return found;
  }

  private int findLineEnd() throws IOException {
    while (true) {
      int end = start;
      while (bytes[end] != '\n' && bytes[end] != '\r') {
        end++;
      }
      if (!needsMoreAfter(end)) {
        return end;
      }
      if (!extend()) {
        throw rowTooLong();
      }
    }
  }

  InputFormatException rowTooLong() {
    return errorAt(start, "this row is past the limit of " + (MAX_ROW_BYTES >> 20) + " MB");
  }

  /** Insists that the bytes from the row's start to {@code end} are UTF-8 with no NUL. */
  void checkText(int end) {
    int valid = end;
    if (!Utf8.isWellFormed(bytes, start, end - start)) {
      ByteBuffer row = ByteBuffer.wrap(bytes, start, end - start);
      UTF_8.newDecoder().decode(row, CharBuffer.allocate(end - start), /* endOfInput= */ true);
      valid = row.position();
    }
    int bad = start;
    while (bad < valid && bytes[bad] != 0) {
      bad++;
    }
    if (bad < end) {
      String problem = input.encodingError(1, 1, bytes[bad] & 0xFF).problem();
      throw errorAt(bad, problem + "; name the encoding with --encoding");
    }
  }

  /** Returns an error at {@code index}, which lies in the current row. */
  InputFormatException errorAt(int index, String problem) {
    String before = new String(bytes, start, index - start, UTF_8);
    return InputFormatException.in(before, before.length(), problem).startingAt(line, 1);
  }
}
