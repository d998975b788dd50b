package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The text form that all grids share: one row a line. */
final class GridText {
  private static final String UNLIKE_ROW =
      "this row does not line up with those above; a space is no cell, so draw an empty one with a symbol such as '.'";

  private GridText() {}

  /**
   * Calls {@code readCell} with the cursor on each cell in turn, and returns the number of columns.
   * Spaces may part all cells of a row, or the same groups in each row that has groups. Any others
   * were probably meant as cells, and to skip them would shift the rest.
   */
  static int readRows(CharSequence text, Consumer<TextCursor> readCell) {
    TextCursor cursor = new TextCursor(text);
    BitSet groups = new BitSet();
    int columns = 0;
    long rows = 0;
    while (cursor.skipWhitespace()) {
      int rowStart = cursor.index();
      BitSet gaps = new BitSet();
      int cells = 0;
      for (int cellEnd = rowStart; cursor.skipSpaces(); cells++) {
        if (rows > 0 && cells == columns) {
          throw cursor.expected("the row to end after " + columns + " cells, as the first does");
        }
        gaps.set(cells, cursor.index() > cellEnd);
        readCell.accept(cursor);
        cellEnd = cursor.index();
      }
      if (!gaps.isEmpty() && gaps.cardinality() < cells - 1) {
        if (cells < columns || !(groups.isEmpty() || groups.equals(gaps))) {
          throw cursor.errorAt(rowStart, UNLIKE_ROW);
        }
        groups = gaps;
      }
      if (cells < columns) {
        throw cursor.expected(columns + " cells in this row, as in the first");
      }
      columns = cells;
      Grid.checkSize(++rows, columns);
    }
    if (rows == 0) {
      throw cursor.expected("a row of cells");
    }
    return columns;
  }

  /** Joins what {@code writeCell} appends for each index, with no line break at the end. */
  static String format(Grid grid, String separator, ObjIntConsumer<StringBuilder> writeCell) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < grid.cellCount(); index++) {
      if (index > 0) {
        text.append(index % grid.columns() == 0 ? "\n" : separator);
      }
      writeCell.accept(text, index);
    }
    return text.toString();
  }
}
