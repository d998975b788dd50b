package dev.solvekit.dp.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * A list of offsets laid on a grid. Bit {@code i} of a set of steps stands for offset {@code i}.
 */
public final class StepOffsets {
  private static final int MAX_STEPS = Long.SIZE;

  /** How far each step moves a cell's index. */
  public final int[] strides;

  private final Grid grid;
  private final List<Offset> offsets;
  private final long all;

  /** A cell this far from every edge can take all steps without leaving the grid. */
  private final int margin;

  public StepOffsets(Grid grid, List<Offset> offsets) {
    this.grid = grid;
    this.offsets = offsets;
    this.all = -1L >>> (Long.SIZE - offsets.size());
    this.strides = new int[offsets.size()];
    long reach = 0;
    for (int step = 0; step < strides.length; step++) {
      Offset offset = offsets.get(step);
      strides[step] = offset.rows() * grid.columns() + offset.columns();
      reach = Math.max(reach, Math.abs((long) offset.rows()));
      reach = Math.max(reach, Math.abs((long) offset.columns()));
    }
    this.margin = (int) Math.min(reach, Integer.MAX_VALUE);
  }

  /** Returns an immutable copy of a caller's list, if it has a legal length. */
  public static List<Offset> check(List<Offset> offsets) {
    checkArgument(
        !offsets.isEmpty() && offsets.size() <= MAX_STEPS,
        "there must be 1 to %s steps, not %s",
        MAX_STEPS,
        offsets.size());
    return List.copyOf(offsets);
  }

  /** Returns the lowest step of a set that is not empty. */
  public static int first(long steps) {
    return Long.numberOfTrailingZeros(steps);
  }

  /** Returns a set of steps without its {@link #first}. */
  public static long rest(long steps) {
    return steps & (steps - 1);
  }

  /** Returns the steps that leave their row. */
  public long rowChanging() {
    long steps = 0;
    for (int step = 0; step < strides.length; step++) {
      steps |= offsets.get(step).rows() == 0 ? 0 : 1L << step;
    }
    return steps;
  }

  /** Returns how many cells in a row, from {@code (row, column)} on, can take every step. */
  public int innerCellsFrom(int row, int column) {
    boolean isInner = row >= margin && column >= margin && row < grid.rows() - margin;
    return isInner ? Math.max(0, grid.columns() - margin - column) : 0;
  }

  /** Returns the steps from {@code (row, column)} that stay on the grid. */
  public long onGrid(int row, int column) {
    return innerCellsFrom(row, column) > 0 ? all : onGridNearEdge(row, column);
  }

  private long onGridNearEdge(int row, int column) {
    long steps = 0;
    for (int step = 0; step < strides.length; step++) {
      Offset offset = offsets.get(step);
      // A sum that wraps is negative, and so outside the grid, as it should be.
      steps |= grid.contains(row + offset.rows(), column + offset.columns()) ? 1L << step : 0;
    }
    return steps;
  }
}
