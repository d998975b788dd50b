package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;

/**
 * Gives the states of a numbered graph new ids as they are met, so that a search's tables follow
 * the states that it meets and not the size of the graph. That costs a look-up in a hash table for
 * each move, so a search that meets too many is given up, and starts again on the graph itself.
 */
public class SparseGraph implements Graph {
  /** Thrown when more states are met than the limit. */
  public static final class Outgrown extends RuntimeException {
    private static final long serialVersionUID = 1;

    Outgrown() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  private final Graph graph;
  private final int limit;
  private int[] origins = {};

  final Memory memory;

  /** Each state's id in {@link #graph}. The tag is 0, unless a subclass tells more states apart. */
  final PairIds numbers;

  public SparseGraph(Graph graph, int limit, Memory memory) {
    this.graph = graph;
    this.limit = limit;
    this.memory = memory;
    numbers = new PairIds(memory);
  }

  @Override
  public final int size() {
    return numbers.size();
  }

  @Override
  public final boolean isNumbered() {
    return false;
  }

  @Override
  public final int origin(int id) {
    return numbers.id(id);
  }

  @Override
  public final int[] starts() {
    int[] starts = graph.starts();
    checkLimit(starts.length);
    int[] renumbered = memory.ints(starts.length);
    for (int i = 0; i < starts.length; i++) {
      renumbered[i] = numbers.intern(starts[i], 0);
    }
    return renumbered;
  }

  @Override
  public void expand(MoveBatch batch) {
    expandOrigins(batch);
    for (int move = 0; move < batch.size; move++) {
      batch.setTarget(move, numbers.intern(batch.target(move), 0));
    }
    checkLimit(size());
  }

  /** Fills {@code batch} with moves whose targets are still ids of the graph beneath. */
  final void expandOrigins(MoveBatch batch) {
    int[] states = batch.states;
    origins = memory.ensure(origins, batch.stateCount);
    for (int i = 0; i < batch.stateCount; i++) {
      origins[i] = origin(states[i]);
    }
    batch.states = origins;
    batch.closed = null;
    graph.expand(batch);
    batch.states = states;
  }

  @Override
  public final int firstGoal(int[] ids, int from, int to) {
    origins = memory.ensure(origins, 1);
    for (int i = from; i < to; i++) {
      origins[0] = origin(ids[i]);
      if (graph.firstGoal(origins, 0, 1) == 0) {
        return i;
      }
    }
    return to;
  }

  private void checkLimit(int states) {
    if (states > limit) {
      throw new Outgrown();
    }
  }
}
