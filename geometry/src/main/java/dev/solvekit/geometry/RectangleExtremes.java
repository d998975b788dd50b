package dev.solvekit.geometry;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.geometry.trees.MinimumTree;
import java.util.function.IntFunction;

/**
 * The least and the greatest value in any rectangle of a grid whose cells may change. A query or a
 * change takes time O(log rows &times; log columns). For all rectangles of one size,
 * {@link SlidingWindows} is faster.
 *
 * <pre>{@code
 * RectangleExtremes heights = RectangleExtremes.of(IntGrid.parse("3 1 4\n1 5 9"));
 * heights.set(0, 1, 7);
 * int peak = heights.greatest(0, 0, 2, 2); // top, left, rows, columns: 7
 * }</pre>
 *
 * <p>A rectangle must have a cell, and lie within the grid. The set-up takes linear time and 32
 * bytes a cell. Not thread-safe while it is being changed.
 */
public final class RectangleExtremes {
  private final int rows;
  private final int columns;
  private final MinimumTree values;

  /** Complementing turns the greatest value into the least. */
  private final MinimumTree complements;

  private RectangleExtremes(IntGrid grid, IntFunction<int[]> newInts, Runnable beforeRow) {
    rows = grid.rows();
    columns = grid.columns();
    long entries = (long) MinimumTree.ENTRIES_PER_CELL * grid.cellCount();
    checkArgument(
        entries <= Memory.MAX_ARRAY_LENGTH,
        "a grid of %s x %s is too large for extremes",
        rows,
        columns);
    int[] forValues = newInts.apply((int) entries);
    int[] forComplements = newInts.apply((int) entries);
    values = new MinimumTree(rows, columns, forValues, grid::get, beforeRow);
    complements =
        new MinimumTree(rows, columns, forComplements, index -> ~grid.get(index), beforeRow);
  }

  /** Starts with the values of {@code grid}. */
  public static RectangleExtremes of(IntGrid grid) {
    return new RectangleExtremes(grid, int[]::new, () -> {});
  }

  /** The same, unless the budget runs out first. A row takes four nodes. */
  public static Outcome<RectangleExtremes> of(IntGrid grid, Budget budget) {
    return Meter.run(budget, meter -> {
      meter.check();
      return Outcome.solved(new RectangleExtremes(grid, meter.memory()::ints, meter::tick));
    });
  }

  /** Replaces the value at {@code (row, column)}. */
  public void set(int row, int column, int value) {
    checkWithin(row, column, 1, 1);
    values.set(row, column, value);
    complements.set(row, column, ~value);
  }

  /** Returns the least value in a {@link Region#rectangle}. */
  public int least(int top, int left, int rows, int columns) {
    checkWithin(top, left, rows, columns);
    return values.least(top, left, top + rows, left + columns);
  }

  /** Returns the greatest value in a {@link Region#rectangle}. */
  public int greatest(int top, int left, int rows, int columns) {
    checkWithin(top, left, rows, columns);
    return ~complements.least(top, left, top + rows, left + columns);
  }

  private void checkWithin(int top, int left, int height, int breadth) {
    if (top < 0
        || left < 0
        || height < 1
        || breadth < 1
        || height > rows - top
        || breadth > columns - left) {
      throw new IllegalArgumentException(height + " x " + breadth + " cells from "
          + Cell.of(top, left) + " are not a part of the grid of " + rows + " x " + columns);
    }
  }
}
