package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The text form that all grids share: one row a line. */
final class GridText {
  private GridText() {}

  /**
   * Calls {@code readCell} with the cursor on each cell in turn, and returns the number of columns.
   */
  static int readRows(CharSequence text, Consumer<TextCursor> readCell) {
    TextCursor cursor = new TextCursor(text);
    int columns = 0;
    long rows = 0;
    while (cursor.skipWhitespace()) {
      int cells = 0;
      for (; cursor.skipSpaces(); cells++) {
        if (rows > 0 && cells == columns) {
          throw cursor.expected("the row to end after " + columns + " cells, as the first does");
        }
        readCell.accept(cursor);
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
