package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound. All threads prune against one best so far. A tie goes to the earlier subtree,
 * so the winner does not depend on which thread got there first.
 */
public final class BranchAndBound<T> {
  private record Found<T>(T solution, long cost, int subtree) {}

  private volatile @Nullable Found<T> best;
  private volatile OptionalLong rootCost = OptionalLong.empty();

  private BranchAndBound() {}

  public static <T> Outcome<T> of(SearchTree<T> tree, Threads threads, Budget budget) {
    Meter meter = Meter.start(budget);
    BranchAndBound<T> search = new BranchAndBound<>();
    return Meter.stopReasonOf(() ->
            SubtreeSplit.explore(search.notingRootCost(tree), threads, meter, search::explore))
        .map(search::stopped)
        .orElseGet(() -> Outcomes.finished(search.solution()))
        .withWork(meter.work());
  }

  private Outcome<T> stopped(StopReason reason) {
    Outcome.Stopped<T> stopped = Outcomes.stopped(reason, solution());
    OptionalLong bound = rootCost;
    return bound.isPresent() ? stopped.withLowerBound(bound.getAsLong()) : stopped;
  }

  private SearchTree<T> notingRootCost(SearchTree<T> tree) {
    return budget -> {
      SearchTree.Position<T> root = tree.enter(budget);
      rootCost = OptionalLong.of(root.state().cost());
      return root;
    };
  }

  private boolean explore(int subtree, DepthFirstWalk<T> walk) {
    walk.prune(cost -> wouldWin(cost, subtree));
    while (walk.advance()) {
      offer(new Found<>(walk.solution(), walk.cost(), subtree));
    }
    return true;
  }

  private boolean wouldWin(long cost, int subtree) {
    Found<T> rival = best;
    return rival == null
        || cost < rival.cost()
        || (cost == rival.cost() && subtree < rival.subtree());
  }

  private synchronized void offer(Found<T> found) {
    if (wouldWin(found.cost(), found.subtree())) {
      best = found;
    }
  }

  private @Nullable T solution() {
    Found<T> found = best;
    return found == null ? null : found.solution();
  }
}
