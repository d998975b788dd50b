package dev.solvekit.geometry.prefixes;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.function.LongFunction;

/**
 * Sums of shapes that lie within a grid, which nothing here checks. A shape's sum is, row by row,
 * the row prefix past its right side less the row prefix before its left side. A side runs down,
 * down to the right or down to the left, so three tables keep running totals of the row prefixes in
 * those directions, and each side is the difference of two entries. An entry sums distinct cells,
 * at most 2<sup>30</sup> of them, so it stays within 2<sup>61</sup>. Immutable.
 */
public final class PrefixTables {
  public final int rows;
  public final int columns;

  /** A row of each table has an entry before each column, one after the last, and one spare. */
  private final int width;

  private final long[] downRight;
  private final long[] downLeft;

  /**
   * Of these two, one is empty. Rectangles are the common query, and wait for memory rather than
   * for arithmetic, so their table is half the size whenever every sum fits an {@code int}.
   */
  private final int[] narrowDown;

  private final long[] wideDown;

  private PrefixTables(
      IntGrid grid,
      LongFunction<int[]> newInts,
      LongFunction<long[]> newLongs,
      Runnable beforeRow) {
    rows = grid.rows();
    columns = grid.columns();
    width = columns + 2;
    long entries = (rows + 1L) * width;
    checkArgument(
        entries <= Memory.MAX_ARRAY_LENGTH,
        "a grid of %s x %s is too long and thin for region sums",
        rows,
        columns);
    boolean isNarrow = magnitude(grid) <= Integer.MAX_VALUE;
    narrowDown = newInts.apply(isNarrow ? entries : 0);
    wideDown = newLongs.apply(isNarrow ? 0 : entries);
    downRight = newLongs.apply(entries);
    downLeft = newLongs.apply(entries);
    for (int row = 0; row < rows; row++) {
      beforeRow.run();
      addRow(grid, row);
    }
  }

  private static long magnitude(IntGrid grid) {
    long magnitude = 0;
    for (int index = 0; index < grid.cellCount(); index++) {
      magnitude += Math.abs((long) grid.get(index));
    }
    return magnitude;
  }

  private boolean isNarrow() {
    return narrowDown.length > 0;
  }

  private void addRow(IntGrid grid, int row) {
    long prefix = 0;
    for (int column = 0; column < columns; column++) {
      prefix += grid.get(row * columns + column);
      int at = row * width + column + 1;
      if (isNarrow()) {
        narrowDown[at + width] = narrowDown[at] + (int) prefix;
      } else {
        wideDown[at + width] = wideDown[at] + prefix;
      }
      downRight[at + width + 1] = downRight[at] + prefix;
      downLeft[at + width] = downLeft[at + 1] + prefix;
    }
    downLeft[(row + 1) * width] = downLeft[row * width + 1];
  }

  /** Builds the tables for {@code grid}. */
  public static PrefixTables of(IntGrid grid) {
    return new PrefixTables(
        grid, length -> new int[(int) length], length -> new long[(int) length], () -> {});
  }

  /** Builds the tables for {@code grid}, unless the budget runs out first. A node is a row. */
  public static Outcome<PrefixTables> of(IntGrid grid, Budget budget) {
    return Meter.run(budget, meter -> {
      meter.check();
      Memory memory = meter.memory();
      return Outcome.solved(new PrefixTables(grid, memory::ints, memory::longs, meter::tick));
    });
  }

  public long sum(Outline shape) {
    int top = shape.top();
    int end = top + shape.rows();
    int left = shape.left();
    int past = left + shape.columns();
    long rightSide = alongDiagonal(top, past - shape.topRight(), shape.topRight())
        + alongColumn(top + shape.topRight(), end - shape.bottomRight(), past)
        + alongAntidiagonal(end - shape.bottomRight(), past - 1, shape.bottomRight());
    long leftSide = alongAntidiagonal(top, left + shape.topLeft(), shape.topLeft())
        + alongColumn(top + shape.topLeft(), end - shape.bottomLeft(), left)
        + alongDiagonal(end - shape.bottomLeft(), left + 1, shape.bottomLeft());
    return rightSide - leftSide;
  }

  public long sumRectangle(int top, int left, int rows, int columns) {
    int upper = top * width + left;
    int lower = upper + rows * width;
    if (isNarrow()) {
      int sum = narrowDown[lower + columns]
          - narrowDown[upper + columns]
          - narrowDown[lower]
          + narrowDown[upper];
      return sum;
    }
    return wideDown[lower + columns]
        - wideDown[upper + columns]
        - wideDown[lower]
        + wideDown[upper];
  }

  /** Returns the sum of the half of a square that has one of its corners, diagonal included. */
  public long sumTriangle(int top, int left, int leg, boolean isTop, boolean isLeft) {
    if (isLeft) {
      long slope =
          isTop ? alongAntidiagonal(top, left + leg, leg) : alongDiagonal(top, left + 1, leg);
      return slope - alongColumn(top, top + leg, left);
    }
    long slope =
        isTop ? alongDiagonal(top, left, leg) : alongAntidiagonal(top, left + leg - 1, leg);
    return alongColumn(top, top + leg, left + leg) - slope;
  }

  /** Adds up the row prefixes before {@code column}, from row {@code top} to before {@code end}. */
  public long alongColumn(int top, int end, int column) {
    int from = top * width + column;
    int to = end * width + column;
    return isNarrow() ? (long) narrowDown[to] - narrowDown[from] : wideDown[to] - wideDown[from];
  }

  /** Adds up {@code length} row prefixes, each a row lower and a cell longer than the last. */
  public long alongDiagonal(int top, int column, int length) {
    int at = top * width + column;
    return downRight[at + length * (width + 1)] - downRight[at];
  }

  /** Adds up {@code length} row prefixes, each a row lower and a cell shorter than the last. */
  public long alongAntidiagonal(int top, int column, int length) {
    int at = top * width + column + 1;
    return downLeft[at + length * (width - 1)] - downLeft[at];
  }
}
