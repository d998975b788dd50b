package dev.solvekit.dp.problems;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridForest;
import dev.solvekit.dp.problems.FlowAccumulation.Diagonals;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The D8 rule: which neighbour a cell drains to. A neighbour is ranked by one {@code long}, so the
 * least is the lowest and, among those, the first in the order for ties:
 *
 * <pre>
 *   bit  63 .............. 3   2 .. 0
 *        height, with sign     step
 * </pre>
 */
final class SteepestDescent implements IntBinaryOperator {
  private static final int STEP_BITS = 3;
  private static final int STEP_MASK = (1 << STEP_BITS) - 1;

  /** Ranks after every neighbour that has data. */
  private static final long MISSING = 1L << (Integer.SIZE + STEP_BITS);

  private final IntGrid heights;
  private final boolean byDistance;
  private final @Nullable BitGrid noData;
  private final int west;
  private final int east;
  private final int north;
  private final int south;
  private final int northWest;
  private final int northEast;
  private final int southWest;
  private final int southEast;

  SteepestDescent(
      IntGrid heights, Diagonals diagonals, List<Offset> steps, @Nullable BitGrid noData) {
    this.heights = heights;
    this.byDistance = diagonals == Diagonals.BY_DISTANCE;
    this.noData = noData;
    this.west = steps.indexOf(Offset.of(0, -1));
    this.east = steps.indexOf(Offset.of(0, 1));
    this.north = steps.indexOf(Offset.of(-1, 0));
    this.south = steps.indexOf(Offset.of(1, 0));
    this.northWest = steps.indexOf(Offset.of(-1, -1));
    this.northEast = steps.indexOf(Offset.of(-1, 1));
    this.southWest = steps.indexOf(Offset.of(1, -1));
    this.southEast = steps.indexOf(Offset.of(1, 1));
  }

  @Override
  public int applyAsInt(int row, int column) {
    int cell = row * heights.columns() + column;
    if (noData != null && noData.get(cell)) {
      return GridForest.NO_DATA;
    }
    if (row == 0 || column == 0 || row == heights.rows() - 1 || column == heights.columns() - 1) {
      return GridForest.ROOT;
    }
    long side = lowestSide(cell);
    long corner = lowestCorner(cell);
    long height = heights.get(cell);
    long steepest = byDistance ? steeper(height, side, corner) : least(side, corner);
    return steepest >> STEP_BITS < height ? (int) steepest & STEP_MASK : GridForest.ROOT;
  }

  private long lowestSide(int cell) {
    return least(
        least(rank(cell - 1, west), rank(cell + 1, east)),
        least(rank(cell - heights.columns(), north), rank(cell + heights.columns(), south)));
  }

  private long lowestCorner(int cell) {
    int above = cell - heights.columns();
    int below = cell + heights.columns();
    return least(
        least(rank(above - 1, northWest), rank(above + 1, northEast)),
        least(rank(below - 1, southWest), rank(below + 1, southEast)));
  }

  private long rank(int cell, int step) {
    return noData != null && noData.get(cell)
        ? MISSING
        : (long) heights.get(cell) << STEP_BITS | step;
  }

  /** Has no branch, as a rough terrain would mislead the processor at every other one. */
  private static long least(long a, long b) {
    return b + ((a - b) & ((a - b) >> (Long.SIZE - 1)));
  }

  /**
   * The corner wins if {@code cornerDrop^2 > 2 * sideDrop^2}; the two cannot tie. A drop is less
   * than 2<sup>32</sup>, so its square fits 64 bits without a sign, though twice that may not.
   */
  private static long steeper(long height, long side, long corner) {
    long sideDrop = Math.max(0, height - (side >> STEP_BITS));
    long cornerDrop = height - (corner >> STEP_BITS);
    long square = sideDrop * sideDrop;
    return cornerDrop > sideDrop
            && Long.compareUnsigned(cornerDrop * cornerDrop - square, square) > 0
        ? corner
        : side;
  }
}
