package dev.solvekit.cli.groups.read;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.solvekit.core.InputFormatException;
import java.util.ArrayList;
import java.util.List;

/**
 * The first rows of a file, as one separator splits them. It ends early at a row that cannot be
 * read; if that separator is chosen, the real reading meets the same fault and reports it.
 *
 * @param splitsAtFault whether such a row had a separator before its fault
 */
record Sample(Separator separator, List<Row> rows, boolean splitsAtFault) {
  private static final int MAX_ROWS = 100;
  private static final int MAX_CHARS = 1 << 20;

  record Row(long line, List<String> cells) {
    int width() {
      return cells.size();
    }

    long filledCount() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Returns the width without the empty cells at the end. */
    int filledWidth() {
      int width = width();
      while (cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }

    String quoted() {
      return cells.subList(0, filledWidth()).stream()
          .limit(4)
          .map(Messages::quote)
          .collect(joining(", "));
    }

    InputFormatException error(String problem) {
      return InputFormatException.at(line, 1, problem);
    }
  }

  /** Reads a sample, and leaves the lines unread. */
  static Sample of(Lines lines, Separator separator) {
    List<Row> rows = new ArrayList<>();
    RowReader reader = new RowReader(lines, lines.preview(), separator);
    try {
      for (int chars = 0; rows.size() < MAX_ROWS && chars < MAX_CHARS && reader.next(); ) {
        rows.add(new Row(reader.line(), reader.cells()));
        chars += reader.length();
      }
      return new Sample(separator, rows, false);
    } catch (InputFormatException fault) {
      return new Sample(separator, rows, reader.count() > 0);
    }
  }

  /** Returns whether the separator occurs outside quotes. */
  boolean splits() {
    return splitsAtFault || rows.stream().anyMatch(row -> row.width() > 1);
  }

  /** Returns whether it ever stands between two filled fields. */
  boolean findsPairs() {
    return splitsAtFault || rows.stream().anyMatch(row -> row.filledCount() > 1);
  }

  /** Returns the most rows that are split into the same number of fields. */
  long votes() {
    return rows.stream()
        .filter(row -> row.width() > 1)
        .collect(groupingBy(Row::width, counting()))
        .values()
        .stream()
        .reduce(0L, Math::max);
  }
}
