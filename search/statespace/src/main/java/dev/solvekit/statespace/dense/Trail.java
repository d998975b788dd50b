package dev.solvekit.statespace.dense;

import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/**
 * A route as ids of the space's own graph. A search keeps no labels, so the moves are found by
 * playing the route again.
 *
 * <p>Several moves may join the same two states. Put in order of cost, and then as the graph lists
 * them, each has a <i>rank</i> from 0. The rank of step 0 picks among merged starts.
 */
public final class Trail {
  private final int[] ids;
  private final int[] ranks;

  Trail(int[] ids, int[] ranks) {
    this.ids = ids;
    this.ranks = ranks;
  }

  /** Returns the trail of the cheapest moves along a {@code path} in {@code graph}. */
  public static Trail along(Graph graph, int[] path) {
    int[] origins = new int[path.length];
    for (int step = 0; step < path.length; step++) {
      origins[step] = graph.origin(path[step]);
    }
    return new Trail(origins, new int[path.length]);
  }

  /** Returns the number of moves. */
  public int length() {
    return ids.length - 1;
  }

  /** Returns the state after {@code step} moves. */
  public int id(int step) {
    return ids[step];
  }

  /** Returns the rank of the move that makes {@code step} moves. */
  public int rank(int step) {
    return ranks[step];
  }

  /** Returns the move of this rank among those below {@code size} that match. */
  public static int pick(int size, IntPredicate matches, IntToLongFunction costOf, int rank) {
    int picked = -1;
    long pickedCost = -1;
    for (int left = rank; left >= 0; left--) {
      int best = -1;
      for (int move = 0; move < size; move++) {
        long cost = costOf.applyAsLong(move);
        if ((cost > pickedCost || (cost == pickedCost && move > picked))
            && (best < 0 || cost < costOf.applyAsLong(best))
            && matches.test(move)) {
          best = move;
        }
      }
      if (best < 0) {
        throw new IllegalStateException("the route cannot be played again: a state must give the"
            + " same moves each time, states that are merged must have matching moves, and a"
            + " backward move must undo a forward one");
      }
      picked = best;
      pickedCost = costOf.applyAsLong(best);
    }
    return picked;
  }
}
