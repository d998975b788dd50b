package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.text.InputFile;
import dev.solvekit.core.InputFormatException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The unread lines of a file. Detection may look ahead in them, and they are still read after. */
final class Lines {
  static final int MAX_ROW_CHARS = 16 << 20;

  /** Gives lines as {@link InputFile#nextRawLine} does. */
  interface Source {
    @Nullable
    CharBuffer next();
  }

  private final InputFile input;
  private final List<String> ahead = new ArrayList<>();
  private long number = 1;
  private long linesRead;
  private boolean metTooLongALine;

  Lines(InputFile input) {
    this.input = input;
  }

  InputFile file() {
    return input;
  }

  /** Returns the number of the first line that has not been skipped. */
  long number() {
    return number;
  }

  /** Returns that line, or null at the end. */
  @Nullable
  String peek() {
    return peek(0);
  }

  /** Moves past a line, and returns whether there was one. */
  boolean skip() {
    if (peek() == null) {
      return false;
    }
    ahead.remove(0);
    number++;
    return true;
  }

  /** Returns the lines from here on, and keeps those that are read. */
  Source preview() {
    return new Source() {
      private int index;

      @Override
      public @Nullable CharBuffer next() {
        String line = peek(index++);
        return line == null ? null : CharBuffer.wrap(line.toCharArray());
      }
    };
  }

  /** Returns the lines from here on, for the one reading to the end. */
  Source rest() {
    Source kept = preview();
    long keptCount = ahead.size();
    return new Source() {
      private long count;

      @Override
      public @Nullable CharBuffer next() {
        return count++ < keptCount ? kept.next() : read();
      }
    };
  }

  private @Nullable String peek(int index) {
    for (CharBuffer line; index >= ahead.size() && (line = read()) != null; ) {
      ahead.add(line.toString());
    }
    return index < ahead.size() ? ahead.get(index) : null;
  }

  private @Nullable CharBuffer read() {
    if (!metTooLongALine) {
      CharBuffer line = input.nextRawLine(MAX_ROW_CHARS);
      linesRead++;
      if (line == null || line.remaining() <= MAX_ROW_CHARS) {
        return line;
      }
      metTooLongALine = true;
    }
    throw InputFormatException.at(
        linesRead, 1, "this row is past the limit of " + (MAX_ROW_CHARS >> 20) + " MB");
  }
}
