package dev.solvekit.statespace.grid.maze;

import com.google.common.math.LongMath;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Heap;

/**
 * Dijkstra's search over the cells of a board, or A* if there is a target. Its estimates are
 * consistent, so no cell is expanded twice. Not thread-safe.
 */
public final class MazeAStar extends MazeSearch {
  private final MazeCosts prices;
  private final Attempt attempt;

  /** The cheapest known way to each cell, as {@code ~cost} once that is final. */
  private final long[] costs;

  private int target;
  private long cap;
  private boolean capped;

  public MazeAStar(MazeMoves steps, MazeCosts prices, Attempt attempt) {
    super(steps, attempt.memory());
    this.prices = prices;
    this.attempt = attempt;
    costs = attempt.memory().longs(steps.board.cells.length);
  }

  @Override
  public boolean run(int[] starts, int wanted, long maxCost) {
    target = wanted;
    cap = maxCost;
    Heap open = new Heap(attempt.memory());
    for (int start : starts) {
      reach(start, START, 0, 0, open);
    }
    while (!open.isEmpty()) {
      if (target != NO_TARGET) {
        attempt.prove(open.firstPriority());
      }
      int cell = open.removeFirst();
      long cost = costs[cell];
      if (cost >= 0) {
        costs[cell] = ~cost;
        if (cell == target) {
          return false;
        }
        attempt.meter().tick();
        expand(cell, cost, open);
      }
    }
    return capped;
  }

  private void expand(int cell, long cost, Heap open) {
    int row = cell / margin;
    int column = cell - row * margin;
    for (int move = 0; move < steps.deltas.length; move++) {
      int next = cell + steps.deltas[move];
      if (steps.fits(row, column, move) != 0 && costs[next] >= 0 && steps.allows(cell, move)) {
        long price = prices.of(steps.isDiagonal(move), next);
        if (!reaches(next) || price < costs[next] - cost) {
          reach(next, move + 1, cost, price, open);
        }
      }
    }
  }

  private void reach(int cell, int arrival, long costSoFar, long price, Heap open) {
    long ahead = estimate(cell);
    if (LongMath.saturatedAdd(price, ahead) > cap - costSoFar) {
      capped = true;
      return;
    }
    costs[cell] = costSoFar + price;
    arrivals[margin + cell] = (byte) arrival;
    open.add(LongMath.saturatedAdd(costSoFar + price, ahead), cell);
  }

  private long estimate(int cell) {
    int columns = steps.board.columns();
    return target == NO_TARGET
        ? 0
        : prices.atLeast(
            steps,
            Math.abs(cell / columns - target / columns),
            Math.abs(cell % columns - target % columns));
  }

  @Override
  public long distance(int cell) {
    return ~costs[cell];
  }
}
