package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;

/**
 * A graph under a cap on what the search does not minimise: the cost of a shortest route, or the
 * moves of a cheapest. The best way to a state may have spent too much of that ration, so a state
 * here is a pair of a state and what was spent.
 *
 * <p>A pair is <i>dominated</i>, and has no moves, if its state was expanded before with no more
 * spent and at no greater distance (Hansen, "Bicriterion path problems", 1980). So a search ends
 * even if the ration has no limit.
 */
public final class RationedGraph extends SparseGraph {
  private final boolean countsMoves;
  private final long ration;
  private final boolean keepsTies;

  /** Numbers the states that were expanded. */
  private final PairIds expanded;

  /** For each of them, the least that an expansion had spent, and its distance then. */
  private long[] leastSpent = {};

  private long[] distanceThen = {};

  /** For each state of the batch. */
  private long[] spent = {};

  private int[] dominated = {};

  private boolean capped;

  /**
   * Rations the moves if {@code countsMoves}, and else the cost. If it {@code keepsTies}, only a
   * smaller distance dominates.
   */
  public RationedGraph(
      Graph graph, boolean countsMoves, long ration, boolean keepsTies, Memory memory) {
    super(graph, Integer.MAX_VALUE, memory);
    this.countsMoves = countsMoves;
    this.ration = ration;
    this.keepsTies = keepsTies;
    expanded = new PairIds(memory);
  }

  /** Returns whether any move was refused. */
  public boolean isCapped() {
    return capped;
  }

  @Override
  public void expand(MoveBatch batch) {
    spent = memory.ensure(spent, batch.stateCount);
    dominated = memory.ensure(dominated, batch.stateCount);
    for (int i = 0; i < batch.stateCount; i++) {
      spent[i] = numbers.tag(batch.states[i]);
      dominated[i] = isDominated(origin(batch.states[i]), spent[i], batch.distances[i]) ? 1 : 0;
    }
    if (countsMoves) {
      batch.movesSoFar = spent;
    } else {
      batch.needsCosts = true;
    }
    expandOrigins(batch);
    int kept = 0;
    for (int move = 0; move < batch.size; move++) {
      int source = batch.source(move);
      long more = countsMoves ? 1 : batch.costs[move];
      if (dominated[source] == 0 && more > ration - spent[source]) {
        capped = true;
      } else if (dominated[source] == 0) {
        batch.copyMove(move, kept);
        batch.setTarget(kept++, numbers.intern(batch.target(move), spent[source] + more));
      }
    }
    batch.size = kept;
  }

  /** Also notes the expansion, if it is not dominated. */
  private boolean isDominated(int state, long spentNow, long distance) {
    int known = expanded.size();
    int number = expanded.intern(state, 0);
    if (number < known && spentNow >= leastSpent[number]) {
      return keepsTies ? distance > distanceThen[number] : distance >= distanceThen[number];
    }
    leastSpent = memory.ensure(leastSpent, number + 1L);
    distanceThen = memory.ensure(distanceThen, number + 1L);
    leastSpent[number] = spentNow;
    distanceThen[number] = distance;
    return false;
  }
}
