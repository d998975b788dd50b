package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Meter;
import java.util.function.IntPredicate;

/**
 * A state space with its starts and goals, as one call's searches see it: states are ids from 0.
 * Not thread-safe.
 */
public interface Graph {
  /** No id. */
  int NONE = -1;

  /** Returns a number above every id so far. Unless the graph {@link #isNumbered}, it grows. */
  int size();

  /** Returns whether every state has its id beforehand, so that most ids may never be met. */
  boolean isNumbered();

  /** Returns the starts. An id stands twice if two starts were merged into it. */
  int[] starts();

  /**
   * Pays for the states of {@code batch}, which has no moves yet, and adds their moves. A state
   * must give the same moves each time.
   */
  void expand(MoveBatch batch);

  /**
   * Returns the first index from {@code from} at which {@code ids} has a goal, or else {@code to}.
   */
  int firstGoal(int[] ids, int from, int to);

  /** Returns the id that a state has in the space's own graph, if this one is laid over that. */
  default int origin(int id) {
    return id;
  }

  /** Returns this graph, which must be a space's own, with other goals. */
  default Graph withGoal(IntPredicate isGoal) {
    Graph graph = this;
    return new Graph() {
      @Override
      public int size() {
        return graph.size();
      }

      @Override
      public boolean isNumbered() {
        return graph.isNumbered();
      }

      @Override
      public int[] starts() {
        return graph.starts();
      }

      @Override
      public void expand(MoveBatch batch) {
        graph.expand(batch);
      }

      @Override
      public int firstGoal(int[] ids, int from, int to) {
        int index = from;
        while (index < to && !isGoal.test(ids[index])) {
          index++;
        }
        return index;
      }
    };
  }

  /** Returns a breadth-first search of this graph. A graph may have a faster one of its own. */
  default Bfs.WithTree breadthFirst(boolean keepsDistances, Meter meter) {
    return new QueueBfs(this, keepsDistances, meter);
  }
}
