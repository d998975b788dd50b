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
  static final String ROW_TOO_LONG = "this row is past the limit of 16 MB";

  /** Gives text in pieces that are not empty, with its line ends, and then null. */
  interface Source {
    @Nullable
    CharBuffer next();
  }

  private final InputFile input;
  private final List<String> ahead = new ArrayList<>();
  private long number = 1;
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
        return line == null ? null : CharBuffer.wrap(line + "\n");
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
        return count++ < keptCount ? kept.next() : readOn();
      }
    };
  }

  private @Nullable String peek(int index) {
    while (index >= ahead.size()) {
      insistOnNoLongLine();
      CharBuffer line = input.nextRawLine(MAX_ROW_CHARS);
      if (line == null) {
        return null;
      }
      metTooLongALine = line.remaining() > MAX_ROW_CHARS;
      insistOnNoLongLine();
      ahead.add(line.toString());
    }
    return ahead.get(index);
  }

  private @Nullable CharBuffer readOn() {
    insistOnNoLongLine();
    return input.nextRawText();
  }

  /** A sample passes over a fault, and so this one must be met again. */
  private void insistOnNoLongLine() {
    if (metTooLongALine) {
      throw InputFormatException.at(number + ahead.size(), 1, ROW_TOO_LONG);
    }
  }
}
