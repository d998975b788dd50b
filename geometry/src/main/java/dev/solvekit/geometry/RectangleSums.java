package dev.solvekit.geometry;

import static java.lang.Math.max;
import static java.lang.Math.min;

import com.google.common.math.LongMath;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.geometry.trees.FenwickGrid;
import dev.solvekit.geometry.trees.RectangleAdditions;
import org.jspecify.annotations.Nullable;

/**
 * A grid of {@code long}s that can be changed, a cell or a rectangle at a time, and summed over any
 * rectangle. Each takes time O(log rows &times; log columns).
 *
 * <pre>{@code
 * RectangleSums sales = RectangleSums.of(IntGrid.parse("1 2 3\n4 5 6"));
 * sales.set(0, 0, 10);
 * sales.addRectangle(0, 1, 2, 2, 100); // top, left, rows, columns, amount
 * long firstRow = sales.sumRectangle(0, 0, 1, 3); // 215
 * }</pre>
 *
 * <p>A rectangle may reach past the grid; the cells there are left out. No sum can wrap: a change
 * that would take the sum of the cells' absolute values past a {@code long} throws
 * {@link ArithmeticException}, and changes nothing. A change that comes near that takes linear time
 * to tell. It holds 8 bytes a cell, and 40 once a rectangle has been added to. Not thread-safe.
 */
public final class RectangleSums {
  private final int rows;
  private final int columns;
  private final FenwickGrid cells;
  private @Nullable RectangleAdditions additions;

  /**
   * At least the sum of the cells' absolute values. While that fits, wrapping arithmetic is exact.
   */
  private long magnitude;

  private RectangleSums(int rows, int columns, FenwickGrid cells) {
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
  }

  /** Starts with zeros. */
  public static RectangleSums of(int rows, int columns) {
    return new RectangleSums(
        rows, columns, new FenwickGrid(rows, columns, new long[Grid.checkSize(rows, columns)]));
  }

  /** Starts with the values of {@code grid}, in linear time. */
  public static RectangleSums of(IntGrid grid) {
    return of(grid.rows(), grid.columns()).load(grid, () -> {});
  }

  /** Starts with the values of {@code grid}, unless the budget runs out first. A node is a row. */
  public static Outcome<RectangleSums> of(IntGrid grid, Budget budget) {
    return Meter.run(budget, meter -> {
      meter.check();
      FenwickGrid zeros =
          new FenwickGrid(grid.rows(), grid.columns(), meter.memory().longs(grid.cellCount()));
      return Outcome.solved(
          new RectangleSums(grid.rows(), grid.columns(), zeros).load(grid, meter::tick));
    });
  }

  private RectangleSums load(IntGrid grid, Runnable beforeRow) {
    magnitude = cells.load(grid, beforeRow);
    return this;
  }

  /** Returns the value at {@code (row, column)}. */
  public long get(int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
      throw new IllegalArgumentException(
          "cell " + Cell.of(row, column) + " is outside the grid of " + rows + " x " + columns);
    }
    long value = cells.sum(row, column, row + 1, column + 1);
    return additions == null ? value : value + additions.at(row, column);
  }

  /** Replaces the value at {@code (row, column)}. */
  public void set(int row, int column, long value) {
    replace(row, column, get(row, column), value);
  }

  /** Adds {@code amount} to the value at {@code (row, column)}. */
  public void add(int row, int column, long amount) {
    long old = get(row, column);
    replace(
        row,
        column,
        old,
        LongMath.saturatedAdd(old, amount) == old + amount ? old + amount : Long.MIN_VALUE);
  }

  private void replace(int row, int column, long old, long value) {
    long others = magnitude - Math.abs(old);
    if (!fits(others, value)) {
      others = magnitudeAfterAdding(Region.all(), 0) - Math.abs(old);
      checkFits(others, value);
    }
    magnitude = others + Math.abs(value);
    cells.add(row, column, value - old);
  }

  /** Adds {@code amount} to each cell of a {@link Region#rectangle}. */
  public void addRectangle(int top, int left, int rows, int columns, long amount) {
    Region cellsIn = Region.rectangle(Cell.of(top, left), rows, columns);
    int firstRow = clip(top, this.rows);
    int firstColumn = clip(left, this.columns);
    int endRow = clip((long) top + rows, this.rows);
    int endColumn = clip((long) left + columns, this.columns);
    long area = (long) (endRow - firstRow) * (endColumn - firstColumn);
    if (area == 0) {
      return;
    }
    long growth = LongMath.saturatedMultiply(area, amount);
    long grown = growth != Long.MAX_VALUE && fits(magnitude, growth)
        ? magnitude + Math.abs(growth)
        : magnitudeAfterAdding(cellsIn, amount);
    additions = additions == null ? new RectangleAdditions(this.rows, this.columns) : additions;
    additions.add(firstRow, firstColumn, endRow, endColumn, amount);
    magnitude = grown;
  }

  /** Returns the sum over a {@link Region#rectangle}. */
  public long sumRectangle(int top, int left, int rows, int columns) {
    Region.checkLength("rows", rows);
    Region.checkLength("columns", columns);
    int firstRow = clip(top, this.rows);
    int firstColumn = clip(left, this.columns);
    int endRow = clip((long) top + rows, this.rows);
    int endColumn = clip((long) left + columns, this.columns);
    long sum = cells.sum(firstRow, firstColumn, endRow, endColumn);
    return additions == null ? sum : sum + additions.sum(firstRow, firstColumn, endRow, endColumn);
  }

  private static int clip(long edge, int length) {
    return (int) max(0, min(edge, length));
  }

  /** Returns what the sum of the absolute values would be exactly, if it would fit. */
  private long magnitudeAfterAdding(Region region, long amount) {
    long exact = 0;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        long value = Math.addExact(get(row, column), region.contains(row, column) ? amount : 0);
        checkFits(exact, value);
        exact += Math.abs(value);
      }
    }
    return exact;
  }

  private static boolean fits(long magnitude, long value) {
    return value != Long.MIN_VALUE && Math.abs(value) <= Long.MAX_VALUE - magnitude;
  }

  private static void checkFits(long magnitude, long value) {
    if (!fits(magnitude, value)) {
      throw new ArithmeticException("after this change, a sum of cells might not fit 64 bits");
    }
  }
}
