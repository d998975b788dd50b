package dev.solvekit.statespace.grid;

import com.google.common.math.LongMath;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Heap;

/**
 * Dijkstra's search over the cells of a board, or A* if there is a target. Its estimates are
 * consistent, so no cell is expanded twice. Not thread-safe.
 */
final class WeightedSearch extends CellSearch {
  /** What {@link #arrivals} adds to a move, so that {@link #START} is 1 and 0 is not reached. */
  private static final int ARRIVAL_BIAS = 2;

  private final Tolls tolls;
  private final Attempt attempt;

  /** The cheapest known way to each cell, as {@code ~cost} once that is final. */
  private final long[] costs;

  private final byte[] arrivals;
  private int target;
  private long cap;
  private boolean capped;

  WeightedSearch(Steps steps, Tolls tolls, Attempt attempt) {
    super(steps);
    this.tolls = tolls;
    this.attempt = attempt;
    costs = attempt.memory().longs(steps.board.cells.length);
    arrivals = attempt.memory().bytes(costs.length);
  }

  @Override
  boolean run(int[] starts, int wanted, long maxCost) {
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
    for (int move = 0; move < steps.deltas.length; move++) {
      int next = cell + steps.deltas[move];
      if (steps.allows(cell, move) && costs[next] >= 0) {
        long toll = tolls.of(steps.isDiagonal(move), next);
        if (arrivals[next] == 0 || toll < costs[next] - cost) {
          reach(next, move, cost, toll, open);
        }
      }
    }
  }

  private void reach(int cell, int move, long costSoFar, long toll, Heap open) {
    long ahead = estimate(cell);
    if (LongMath.saturatedAdd(toll, ahead) > cap - costSoFar) {
      capped = true;
      return;
    }
    costs[cell] = costSoFar + toll;
    arrivals[cell] = (byte) (move + ARRIVAL_BIAS);
    open.add(LongMath.saturatedAdd(costSoFar + toll, ahead), cell);
  }

  private long estimate(int cell) {
    int columns = steps.board.columns();
    return target == NO_TARGET
        ? 0
        : tolls.atLeast(
            steps,
            Math.abs(cell / columns - target / columns),
            Math.abs(cell % columns - target % columns));
  }

  @Override
  boolean reaches(int cell) {
    return costs[cell] < 0;
  }

  @Override
  long distance(int cell) {
    return ~costs[cell];
  }

  @Override
  int moveInto(int cell) {
    return Byte.toUnsignedInt(arrivals[cell]) - ARRIVAL_BIAS;
  }
}
