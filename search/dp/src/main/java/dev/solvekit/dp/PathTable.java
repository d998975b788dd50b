package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.grid.BestCosts;
import dev.solvekit.dp.grid.PathMemo;
import java.util.Collection;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The best path from each cell to an end, worked out when it is first needed and then kept.
 *
 * <pre>{@code
 * PathTable cheapest = GridDp.over(IntGrid.parse("1 3 1\n1 5 1\n4 2 1"))
 *     .steps(List.of(Offset.of(0, 1), Offset.of(1, 0)))
 *     .to(Cell.of(2, 2))
 *     .cheapestPaths();
 * List<Cell> way = cheapest.from(Cell.of(0, 0)).orElseThrow().cells();
 * }</pre>
 *
 * <p>Among equally good paths it gives the one that, where they part, takes the step listed first.
 * Retracing a path costs one node a cell. A cost that does not fit a {@code long} throws
 * {@link ArithmeticException}. Time, memory and errors are otherwise those of a {@link DpTable}.
 * Not thread-safe.
 */
public final class PathTable {
  private final PathMemo table;
  private final int layer;
  private final BestCosts costs;

  PathTable(PathMemo table, int layer, BestCosts costs) {
    this.table = table;
    this.layer = table.checkLayer(layer);
    this.costs = costs;
  }

  /** Returns a view of this table whose paths start in another layer than 0. */
  public PathTable layer(int layer) {
    return new PathTable(table, layer, costs);
  }

  /** Returns the best path from {@code start}; it is impossible if none reaches the goal. */
  public Outcome<GridPath> from(Cell start) {
    return from(start, Budget.unlimited());
  }

  /** Returns the best path from {@code start}, unless the budget runs out first. */
  public Outcome<GridPath> from(Cell start, Budget budget) {
    int state = table.stateOf(start.row(), start.column(), layer);
    return table.solve(state, budget, meter -> pathFrom(state, meter));
  }

  /**
   * Returns the cost of the best path from {@code start}, if any reaches the goal.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public OptionalLong costFrom(Cell start) {
    int state = table.require(table.stateOf(start.row(), start.column(), layer));
    return costs.hasPath(state) ? OptionalLong.of(table.valueOf(state)) : OptionalLong.empty();
  }

  /**
   * Returns the best path from any cell; among equals, from the first in reading order. An end is a
   * path by itself, so for the cheapest over positive costs you will want {@link #bestFrom}.
   */
  public Outcome<GridPath> best() {
    return best(Budget.unlimited());
  }

  /** Returns the best path from any cell, unless the budget runs out first. */
  public Outcome<GridPath> best(Budget budget) {
    return table.solveLayer(layer, budget, meter -> bestAmong(table.statesOf(layer), meter));
  }

  /** Returns the best path from any of {@code starts}; among equals, from the first listed. */
  public Outcome<GridPath> bestFrom(Collection<Cell> starts) {
    return bestFrom(starts, Budget.unlimited());
  }

  /** Returns the best path from any of {@code starts}, unless the budget runs out first. */
  public Outcome<GridPath> bestFrom(Collection<Cell> starts, Budget budget) {
    int[] states = starts.stream()
        .mapToInt(start -> table.stateOf(start.row(), start.column(), layer))
        .toArray();
    return table.query(budget, meter -> {
      for (int state : states) {
        table.cover(state, state + 1, meter);
      }
      return bestAmong(IntStream.of(states), meter);
    });
  }

  /** Works out the cost from every cell that has data, and returns their number. */
  public Count fill() {
    return fill(Budget.unlimited());
  }

  /**
   * Works out the cost from every cell that has data, and returns how many are known in the end.
   */
  public Count fill(Budget budget) {
    return table.fill(layer, budget);
  }

  private Outcome<GridPath> bestAmong(IntStream states, Meter meter) {
    OptionalInt start = costs.bestAmong(states);
    return start.isPresent() ? pathFrom(start.getAsInt(), meter) : Outcome.impossible();
  }

  private Outcome<GridPath> pathFrom(int state, Meter meter) {
    return costs.hasPath(state)
        ? Outcome.solved(new GridPath(costs.pathFrom(state, table, meter), table.valueOf(state)))
        : Outcome.impossible();
  }
}
