package dev.solvekit.dp.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.primitives.Ints.saturatedCast;

import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A list of offsets laid on a grid. Bit {@code i} of a set of steps stands for offset {@code i}.
 */
public final class StepOffsets {
  private static final int MAX_STEPS = Long.SIZE;

  /** How far each step moves a cell's index. */
  public final int[] strides;

  // The first step to each side, or -1.
  final int down;
  final int up;
  final int right;
  final int left;

  /** The steps that are not among those four. */
  final long others;

  private final Grid grid;
  private final Offset[] offsets;
  private final long all;

  // The cells within these bounds can take all steps without leaving the grid.
  private final int firstRow;
  private final int lastRow;
  private final int firstColumn;
  private final int lastColumn;

  public StepOffsets(Grid grid, List<Offset> offsets) {
    this.grid = grid;
    this.offsets = offsets.toArray(new Offset[0]);
    this.all = -1L >>> (Long.SIZE - offsets.size());
    this.strides = offsets.stream()
        .mapToInt(offset -> offset.rows() * grid.columns() + offset.columns())
        .toArray();
    this.down = offsets.indexOf(Offset.of(1, 0));
    this.up = offsets.indexOf(Offset.of(-1, 0));
    this.right = offsets.indexOf(Offset.of(0, 1));
    this.left = offsets.indexOf(Offset.of(0, -1));
    this.others = all
        - IntStream.of(down, up, right, left)
            .filter(step -> step >= 0)
            .mapToLong(step -> 1L << step)
            .sum();
    IntSummaryStatistics along = offsets.stream().mapToInt(Offset::rows).summaryStatistics();
    IntSummaryStatistics across = offsets.stream().mapToInt(Offset::columns).summaryStatistics();
    this.firstRow = saturatedCast(-(long) along.getMin());
    this.lastRow = saturatedCast(grid.rows() - 1L - along.getMax());
    this.firstColumn = saturatedCast(-(long) across.getMin());
    this.lastColumn = saturatedCast(grid.columns() - 1L - across.getMax());
  }

  public Offset offset(int step) {
    return offsets[step];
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
  static int first(long steps) {
    return Long.numberOfTrailingZeros(steps);
  }

  /** Returns a set of steps without its {@link #first}. */
  static long rest(long steps) {
    return steps & (steps - 1);
  }

  /** Returns the steps from {@code (row, column)} that stay on the grid. */
  public long onGrid(int row, int column) {
    boolean isInner =
        row >= firstRow && row <= lastRow && column >= firstColumn && column <= lastColumn;
    return isInner ? all : onGridNearEdge(row, column);
  }

  private long onGridNearEdge(int row, int column) {
    long steps = 0;
    for (int step = 0; step < strides.length; step++) {
      Offset offset = offsets[step];
      // A sum that wraps is negative, and so outside the grid, as it should be.
      steps |= grid.contains(row + offset.rows(), column + offset.columns()) ? 1L << step : 0;
    }
    return steps;
  }
}
