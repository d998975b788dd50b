package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid of {@code int} values, such as heights or populations. Immutable; four bytes a cell.
 *
 * <pre>{@code
 * IntGrid heights = IntGrid.parse("9 8 7\n6 5 4");
 * int corner = heights.get(1, 2); // 4
 * }</pre>
 */
public final class IntGrid extends Grid {
  private final int[] values;

  private IntGrid(int rows, int columns, int[] values) {
    super(rows, columns);
    this.values = values;
  }

  /** Returns a grid with a copy of these rows, which must be of one length. */
  public static IntGrid copyOf(int[][] rows) {
    int columns = rows.length == 0 ? 0 : rows[0].length;
    for (int row = 0; row < rows.length; row++) {
      checkArgument(
          rows[row].length == columns,
          "row %s has %s cells, but row 0 has %s",
          row,
          rows[row].length,
          columns);
    }
    return generate(rows.length, columns, (row, column) -> rows[row][column]);
  }

  /** Returns a grid with a copy of {@code values}, which are in reading order. */
  public static IntGrid copyOf(int rows, int columns, int[] values) {
    checkArgument(
        values.length == checkSize(rows, columns),
        "%s values do not fill a grid of %s x %s",
        values.length,
        rows,
        columns);
    return new IntGrid(rows, columns, values.clone());
  }

  /** Returns the grid of {@code valueAt(row, column)}, asked once a cell in reading order. */
  public static IntGrid generate(int rows, int columns, IntBinaryOperator valueAt) {
    int[] values = new int[checkSize(rows, columns)];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        values[row * columns + column] = valueAt.applyAsInt(row, column);
      }
    }
    return new IntGrid(rows, columns, values);
  }

  /**
   * Reads one row a line, with spaces between the numbers. Blank lines are skipped.
   *
   * @throws InputFormatException if a row holds anything else or differs in length from the first
   */
  public static IntGrid parse(CharSequence text) {
    IntStream.Builder values = IntStream.builder();
    int columns = GridText.readRows(text, cursor -> values.add(readNumber(cursor)));
    int[] flat = values.build().toArray();
    return new IntGrid(flat.length / columns, columns, flat);
  }

  private static int readNumber(TextCursor cursor) {
    int number = cursor.readInt("a whole number");
    cursor.expectBreak();
    return number;
  }

  /** Returns the value at {@code (row, column)}. */
  public int get(int row, int column) {
    return values[indexOf(row, column)];
  }

  /** Returns the value at {@code cell}. */
  public int get(Cell cell) {
    return values[indexOf(cell)];
  }

  /** Returns the value of the cell that has {@code index}. */
  public int get(int index) {
    return values[checkIndex(index, values.length)];
  }

  /** Returns the mask of the cells whose value passes {@code test}. */
  public BitGrid where(IntPredicate test) {
    return BitGrid.generate(rows(), columns(), (row, column) -> test.test(get(row, column)));
  }

  /** Returns a copy of the values in reading order. */
  public int[] toArray() {
    return values.clone();
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return GridText.format(this, " ", (text, index) -> text.append(values[index]));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntGrid grid
        && columns() == grid.columns()
        && Arrays.equals(values, grid.values);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(values) + columns();
  }

  @Override
  public String toString() {
    return format();
  }
}
