package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;

/**
 * A graph that is written out: its edges, sorted by the state that they leave, and in the order in
 * which they were listed. Immutable once it is made.
 */
final class EdgeList {
  /** Edges in any order. */
  static final class Builder {
    private final Memory memory;
    private final IntList sources;
    private final IntList targets;
    private long[] costs = {};

    Builder(Memory memory) {
      this.memory = memory;
      sources = new IntList(memory);
      targets = new IntList(memory);
    }

    void add(int source, int target, long cost) {
      costs = memory.ensure(costs, sources.size() + 1L);
      costs[sources.size()] = cost;
      sources.add(source);
      targets.add(target);
    }

    EdgeList forward(int size, Meter meter) {
      return new EdgeList(size, sources, targets, costs, meter);
    }

    EdgeList backward(int size, Meter meter) {
      return new EdgeList(size, targets, sources, costs, meter);
    }
  }

  /** A state's edges run from here up to the next state's. */
  final int[] firsts;

  final int[] targets;
  final long[] costs;

  /** A counting sort, which fills each state's range from its end. */
  private EdgeList(int size, IntList from, IntList to, long[] listedCosts, Meter meter) {
    firsts = meter.memory().ints(size + 1L);
    targets = meter.memory().ints(from.size());
    costs = meter.memory().longs(from.size());
    for (int edge = 0; edge < from.size(); edge++) {
      firsts[from.get(edge)]++;
    }
    for (int id = 0; id < size; id++) {
      firsts[id + 1] += firsts[id];
    }
    for (int edge = from.size() - 1; edge >= 0; edge--) {
      int place = --firsts[from.get(edge)];
      targets[place] = to.get(edge);
      costs[place] = listedCosts[edge];
      if (edge % Meter.MAX_STRIDE == 0) {
        meter.check();
      }
    }
  }

  /** Returns the first of the cheapest edges between two states that have one. */
  int cheapestEdge(int source, int target) {
    int best = Graph.NONE;
    for (int edge = firsts[source]; edge < firsts[source + 1]; edge++) {
      if (targets[edge] == target && (best == Graph.NONE || costs[edge] < costs[best])) {
        best = edge;
      }
    }
    return best;
  }

  /** Returns the {@link Trail rank} of an edge that leaves {@code source}. */
  int rank(int source, int edge) {
    int rank = 0;
    for (int other = firsts[source]; other < firsts[source + 1]; other++) {
      boolean isBefore =
          costs[other] < costs[edge] || (costs[other] == costs[edge] && other < edge);
      rank += targets[other] == targets[edge] && isBefore ? 1 : 0;
    }
    return rank;
  }

  /** Returns these edges as a graph to search, with no goal. */
  Graph from(int... starts) {
    return new Graph() {
      @Override
      public int size() {
        return firsts.length - 1;
      }

      @Override
      public boolean isNumbered() {
        return true;
      }

      @Override
      public int[] starts() {
        return starts;
      }

      @Override
      public void expand(MoveBatch batch) {
        batch.pay(batch.stateCount);
        for (int i = 0; i < batch.stateCount; i++) {
          int id = batch.states[i];
          batch.ensure((long) batch.size + firsts[id + 1] - firsts[id]);
          for (int edge = firsts[id]; edge < firsts[id + 1]; edge++) {
            batch.costs[batch.size] = costs[edge];
            batch.add(i, targets[edge], 0);
          }
        }
      }

      @Override
      public int firstGoal(int[] ids, int from, int to) {
        return to;
      }
    };
  }
}
