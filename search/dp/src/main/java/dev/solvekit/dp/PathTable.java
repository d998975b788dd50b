package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.internal.Meter;
import java.util.Collection;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The best path from each cell to an end, worked out when it is first needed and then kept.
 *
 * <pre>{@code
 * PathTable cheapest = GridDp.over(tolls).steps(rightAndDown).to(exit).cheapestPaths();
 * List<Cell> way = cheapest.from(entrance).orElseThrow().cells();
 * }</pre>
 *
 * <p>Among equally good paths it gives the one that, where they part, takes the step listed first.
 * Retracing a path costs one node a cell. A cost that does not fit a {@code long} throws
 * {@link ArithmeticException}. Time, memory and errors are otherwise those of a {@link DpTable}.
 * Not thread-safe.
 */
public final class PathTable {
  private final Walk walk;
  private final int layer;
  private final BestCosts costs;

  PathTable(Walk walk, int layer, BestCosts costs) {
    this.walk = walk;
    this.layer = walk.graph.checkLayer(layer);
    this.costs = costs;
  }

  /** Returns a view of this table whose paths start in another layer than 0. */
  public PathTable layer(int layer) {
    return new PathTable(walk, layer, costs);
  }

  /** Returns the best path from {@code start}; it is impossible if none reaches the goal. */
  public Outcome<GridPath> from(Cell start) {
    return from(start, Budget.unlimited());
  }

  /** Returns the best path from {@code start}, unless the budget runs out first. */
  public Outcome<GridPath> from(Cell start, Budget budget) {
    int state = walk.graph.stateOf(start.row(), start.column(), layer);
    return walk.solve(state, budget, meter -> pathFrom(state, meter));
  }

  /**
   * Returns the cost of the best path from {@code start}, if any reaches the goal.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public OptionalLong costFrom(Cell start) {
    int state = walk.require(walk.graph.stateOf(start.row(), start.column(), layer));
    return costs.hasPath(state) ? OptionalLong.of(costs.valueOf(state)) : OptionalLong.empty();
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
    int from = layer * walk.graph.grid().cellCount();
    int to = from + walk.graph.grid().cellCount();
    return Meter.run(budget, meter -> {
      walk.cover(from, to, meter);
      return bestAmong(IntStream.range(from, to), meter);
    });
  }

  /** Returns the best path from any of {@code starts}; among equals, from the first listed. */
  public Outcome<GridPath> bestFrom(Collection<Cell> starts) {
    return bestFrom(starts, Budget.unlimited());
  }

  /** Returns the best path from any of {@code starts}, unless the budget runs out first. */
  public Outcome<GridPath> bestFrom(Collection<Cell> starts, Budget budget) {
    int[] states = starts.stream()
        .mapToInt(start -> walk.graph.stateOf(start.row(), start.column(), layer))
        .toArray();
    return Meter.run(budget, meter -> {
      for (int state : states) {
        walk.cover(state, state + 1, meter);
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
    return walk.fill(layer, budget);
  }

  private Outcome<GridPath> bestAmong(IntStream states, Meter meter) {
    OptionalInt start = costs.bestAmong(states);
    return start.isPresent() ? pathFrom(start.getAsInt(), meter) : Outcome.impossible();
  }

  private Outcome<GridPath> pathFrom(int state, Meter meter) {
    return costs.hasPath(state)
        ? Outcome.solved(costs.pathFrom(state, meter))
        : Outcome.impossible();
  }
}
