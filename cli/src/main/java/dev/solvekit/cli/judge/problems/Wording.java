package dev.solvekit.cli.judge.problems;

import com.google.common.base.Strings;
import dev.solvekit.core.Cell;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The pieces that explanations are made of. */
final class Wording {
  private Wording() {}

  /** Returns "1 tilt" or "2 tilts". */
  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns a cell as the problems that count from 1 write it. */
  static String fromOne(Cell cell) {
    return "(" + (cell.row() + 1) + ", " + (cell.column() + 1) + ")";
  }

  static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static <T> String join(List<T> items, String separator, Function<? super T, Object> text) {
    return items.stream().map(text).map(Object::toString).collect(Collectors.joining(separator));
  }

  /**
   * Returns a grid of entries, aligned to the right in each column, with a line end after each row.
   */
  static String table(int rows, int columns, String separator, Function<Cell, Object> entry) {
    String[][] texts = new String[rows][columns];
    int[] widths = new int[columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        texts[row][column] = entry.apply(Cell.of(row, column)).toString();
        widths[column] = Math.max(widths[column], texts[row][column].length());
      }
    }
    StringBuilder table = new StringBuilder();
    for (String[] row : texts) {
      for (int column = 0; column < columns; column++) {
        table.append(column == 0 ? "" : separator);
        table.append(Strings.padStart(row[column], widths[column], ' '));
      }
      table.append('\n');
    }
    return table.toString();
  }
}
