package dev.solvekit.dp.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.dp.GridForest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * D8 flow accumulation (O'Callaghan and Mark, "The extraction of drainage networks from digital
 * elevation data", 1984): how many cells drain through each cell of a terrain.
 *
 * <pre>{@code
 * GridForest rivers = FlowAccumulation.on(IntGrid.parse("9 9 9 9\n9 5 4 1\n9 9 9 9")).solve();
 * int catchment = rivers.accumulation(1, 3); // 3
 * List<Cell> course = rivers.pathFrom(Cell.of(1, 1));
 * }</pre>
 *
 * <p>Each cell counts itself, and drains to the one of its eight neighbours that lies most steeply
 * below it. Pits and flats keep their flow, and are not filled first. Cells on the grid's border
 * receive flow and pass none on.
 *
 * <p>Takes linear time and six bytes a cell. Immutable and thread-safe.
 */
public final class FlowAccumulation {
  private static final List<Offset> CLOCKWISE_FROM_WEST = List.of(
      Offset.of(0, -1),
      Offset.of(-1, -1),
      Offset.of(-1, 0),
      Offset.of(-1, 1),
      Offset.of(0, 1),
      Offset.of(1, 1),
      Offset.of(1, 0),
      Offset.of(1, -1));

  /** How steep the drop to a diagonal neighbour is. */
  public enum Diagonals {
    /** As steep as the same drop to any other, so the lowest neighbour wins. */
    UNWEIGHTED,
    /** The drop is divided by the square root of 2. The comparison is exact. */
    BY_DISTANCE
  }

  private final IntGrid heights;
  private final Diagonals diagonals;
  private final List<Offset> neighbours;
  private final @Nullable BitGrid noData;

  private FlowAccumulation(
      IntGrid heights, Diagonals diagonals, List<Offset> neighbours, @Nullable BitGrid noData) {
    this.heights = requireNonNull(heights);
    this.diagonals = requireNonNull(diagonals);
    this.neighbours = neighbours;
    this.noData = noData;
  }

  /**
   * Starts with unweighted diagonals, and ties going to the first of W, NW, N, NE, E, SE, S, SW.
   */
  public static FlowAccumulation on(IntGrid heights) {
    return new FlowAccumulation(heights, Diagonals.UNWEIGHTED, CLOCKWISE_FROM_WEST, null);
  }

  /** Replaces the rule for diagonals. */
  public FlowAccumulation diagonals(Diagonals rule) {
    return new FlowAccumulation(heights, rule, neighbours, noData);
  }

  /** Gives a tie to the neighbour that comes first in {@code order}, which lists all eight. */
  public FlowAccumulation ties(List<Offset> order) {
    checkArgument(
        order.size() == Offset.SURROUNDING.size() && order.containsAll(Offset.SURROUNDING),
        "the order must list each of the eight neighbours once, not %s",
        order);
    return new FlowAccumulation(heights, diagonals, List.copyOf(order), noData);
  }

  /** Also leaves out the cells that are set in {@code mask}: they neither give nor receive flow. */
  public FlowAccumulation without(BitGrid mask) {
    heights.checkSameSize(mask);
    BitGrid all = noData == null ? mask : noData.or(mask);
    return new FlowAccumulation(heights, diagonals, neighbours, all);
  }

  /** Returns where each cell drains to, and how many drain through it. */
  public GridForest solve() {
    return GridForest.over(heights, neighbours, steepestDescent());
  }

  /** Returns the same, unless the budget runs out first. A row takes two nodes. */
  public Outcome<GridForest> solve(Budget budget) {
    return GridForest.over(heights, neighbours, steepestDescent(), budget);
  }

  private SteepestDescent steepestDescent() {
    return new SteepestDescent(heights, diagonals, neighbours, noData);
  }
}
