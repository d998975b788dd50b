package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The text form that all grids share: one row a line. */
final class GridText {
  private static final String UNLIKE_ROW =
      "this row does not line up with those above; a space is no cell, so draw an empty one with a symbol such as '.'";

  private static final String UNSPACED_DIGITS =
      "these look like rows of digits, not one number a row; put spaces between the cells, or read them by CharGrid.parse(text).digits()";
  private static final int MAX_INT_DIGITS = 10;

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

  /**
   * Refuses what is more likely a grid of digits than one column of numbers: lines of equally many
   * digits, where one starts with a zero or is too long for a number. Without either sign they are
   * numbers, as {@code format} writes them so.
   */
  static void refuseUnspacedDigits(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    int width = 0;
    int firstSign = -1;
    while (cursor.skipWhitespace()) {
      int start = cursor.index();
      while (cursor.atDigit()) {
        cursor.next();
      }
      int digits = cursor.index() - start;
      if (digits < 2 || (width > 0 && digits != width) || cursor.skipSpaces()) {
        return;
      }
      width = digits;
      if (firstSign < 0 && (text.charAt(start) == '0' || digits > MAX_INT_DIGITS)) {
        firstSign = start;
      }
    }
    if (firstSign >= 0) {
      throw cursor.errorAt(firstSign, UNSPACED_DIGITS);
    }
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
