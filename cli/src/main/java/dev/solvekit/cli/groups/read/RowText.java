package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;

/**
 * Feeds the CSV parser one line at a time, and keeps the current row as the file has it, because
 * the parser knows no columns and only ASCII spaces. It gets a plain space for each other kind of
 * blank, one for one, so a place in what it reads is the same place in {@link #chars}.
 */
final class RowText extends Reader {
  private final InputFile file;
  private final Lines.Source lines;
  private final char tabReadsAs;

  /** The row's lines so far, each with an LF. */
  private char[] chars = new char[1 << 10];

  private int length;
  private int fed;
  private long line;

  RowText(InputFile file, Lines.Source lines, Separator separator) {
    this.file = file;
    this.lines = lines;
    this.tabReadsAs = separator.equals(Separator.TAB) ? '\t' : ' ';
  }

  void beginRow(long firstLine) {
    line = firstLine;
    length = 0;
    fed = 0;
  }

  char[] chars() {
    return chars;
  }

  int length() {
    return length;
  }

  /** Returns the line that the row begins on. */
  long line() {
    return line;
  }

  /** Returns the first place from {@code start} on that is no blank, or is a tab that separates. */
  int skipBlanks(int start) {
    int at = start;
    while (InputFile.isSpace(chars[at]) && (chars[at] != '\t' || tabReadsAs == ' ')) {
      at++;
    }
    return at;
  }

  InputFormatException errorAt(int index, String problem) {
    return InputFormatException.in(CharBuffer.wrap(chars), index, problem).startingAt(line, 1);
  }

  @Override
  public int read(char[] target, int offset, int room) {
    if (fed == length && !appendLine()) {
      return -1;
    }
    char[] chars = this.chars;
    int start = fed;
    int count = Math.min(room, length - start);
    for (int i = 0; i < count; i++) {
      char c = chars[start + i];
      target[offset + i] = c >= ' ' && c < 0x80 ? c : forTheParser(start + i);
    }
    fed += count;
    return count;
  }

  /** A row that outgrows its limit ends the text, and so the parser finds its quote left open. */
  private boolean appendLine() {
    CharBuffer next = lines.next();
    if (next == null || next.remaining() > Lines.MAX_ROW_CHARS - length) {
      return false;
    }
    int end = length + next.remaining();
    if (end >= chars.length) {
      chars = Arrays.copyOf(chars, Math.min(2 * end, Lines.MAX_ROW_CHARS) + 1);
    }
    System.arraycopy(next.array(), next.position(), chars, length, next.remaining());
    chars[end] = '\n';
    length = end + 1;
    return true;
  }

  private char forTheParser(int index) {
    char c = chars[index];
    if (c == '\n') {
      return c;
    }
    if (!InputFile.isText(index == 0 ? ' ' : chars[index - 1], c)
        || (Character.isHighSurrogate(c) && !Character.isLowSurrogate(chars[index + 1]))) {
      throw errorAt(index, file.whyNotText(c) + "; name the encoding with --encoding");
    }
    // The parser would take a control character for a space.
    return c == '\t' ? tabReadsAs : InputFile.isSpace(c) ? ' ' : (char) Math.max(c, 'x');
  }

  @Override
  public void close() {}
}
