package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/** Finds the first solution of the first subtree that has one. */
public final class FirstSolution<T> {
  private @Nullable T found;
  private int foundIn = Integer.MAX_VALUE;

  private FirstSolution() {}

  public static <T> Outcome<T> of(SearchTree<T> tree, Threads threads, Budget budget) {
    Meter meter = Meter.start(budget);
    FirstSolution<T> search = new FirstSolution<>();
    return Meter.stopReasonOf(() -> SubtreeSplit.explore(tree, threads, meter, search::explore))
        .<Outcome<T>>map(reason -> Outcomes.stopped(reason, search.found))
        .orElseGet(() -> Outcomes.finished(search.found))
        .withWork(meter.work());
  }

  private boolean explore(int subtree, DepthFirstWalk<T> walk) {
    boolean solved = walk.advance();
    if (solved) {
      offer(subtree, walk.solution());
    }
    return !solved;
  }

  private synchronized void offer(int subtree, T solution) {
    if (subtree < foundIn) {
      found = solution;
      foundIn = subtree;
    }
  }
}
