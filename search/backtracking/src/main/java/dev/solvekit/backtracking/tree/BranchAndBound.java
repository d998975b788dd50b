package dev.solvekit.backtracking.tree;

import com.google.common.math.LongMath;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first branch and bound (Lawler and Wood, 1966), in exponential time at worst. All threads
 * prune against one incumbent. A tie goes to the earlier subtree, so the winner does not depend on
 * which thread got there first.
 *
 * <p>Every solution that beats the incumbent lies in a part of the tree that is still open. So the
 * least bound of those parts is what a stopped search has proved. A {@link LookAhead} finds it.
 */
public final class BranchAndBound<T> {
  private record Incumbent<T>(T solution, long cost, int subtree) {}

  private static final int NODES_FOR_A_TRY = 16;

  private final SubtreeSplit<T> split;
  private volatile @Nullable Incumbent<T> incumbent;

  /** By subtree, once it has been started: a bound on what is left of it. */
  private final Map<Integer, Long> openBounds = new ConcurrentHashMap<>();

  private long boundBeforeSplit = Long.MIN_VALUE;

  private BranchAndBound(SubtreeSplit<T> split) {
    this.split = split;
  }

  public static <T> Outcome<T> of(SearchTree<T> tree, Threads threads, Budget budget) {
    Meter meter = Meter.start(budget);
    BranchAndBound<T> search =
        new BranchAndBound<>(new SubtreeSplit<>(tree, threads, meter, /* asksCosts= */ true));
    return Meter.stopReasonOf(search::run)
        .map(search::stopped)
        .orElseGet(() -> Outcomes.finished(search.solution()))
        .withWork(meter.work());
  }

  private void run() {
    split.explore(this::explore);
    Incumbent<T> best = incumbent;
    if (best != null && split.learnsIn(best.subtree())) {
      // Which of its cheapest solutions that subtree gave depended on the other threads' timing.
      DepthFirstWalk<T> walk = split.walkAgain(best.subtree());
      walk.pruneAbove(best::cost);
      if (walk.advance()) {
        incumbent = new Incumbent<>(walk.solution(), best.cost(), best.subtree());
      }
    }
  }

  private boolean explore(int subtree, DepthFirstWalk<T> walk) {
    walk.pruneAbove(() -> maxCostIn(subtree));
    boolean isDone = false;
    try {
      Optional<StopReason> stop = Meter.stopReasonOf(() -> {
        while (walk.advance()) {
          offer(new Incumbent<>(walk.solution(), walk.state().cost(), subtree));
        }
      });
      if (stop.isPresent()) {
        walk.lookAhead(triesAfter(stop.get(), walk.meter()));
        throw new LimitReached(stop.get());
      }
      isDone = true;
    } finally {
      if (split.isSplit()) {
        openBounds.put(subtree, isDone ? Long.MAX_VALUE : walk.openBound());
      } else {
        boundBeforeSplit = walk.openBound();
      }
    }
    return true;
  }

  /** Returns how many choices a stopped walk may try for its bound, and still end promptly. */
  private static long triesAfter(StopReason reason, Meter meter) {
    if (reason == StopReason.MEMORY) {
      return 0;
    }
    // The stride depends on the clock, which must not change what a node limit gives.
    int most = reason == StopReason.NODES ? Meter.MAX_STRIDE : meter.stride();
    return Math.min(most, meter.nodes() / NODES_FOR_A_TRY);
  }

  private long maxCostIn(int subtree) {
    Incumbent<T> rival = incumbent;
    if (rival == null) {
      return Long.MAX_VALUE;
    }
    return subtree < rival.subtree() ? rival.cost() : LongMath.saturatedSubtract(rival.cost(), 1);
  }

  private synchronized void offer(Incumbent<T> found) {
    Incumbent<T> rival = incumbent;
    if (rival == null
        || found.cost() < rival.cost()
        || (found.cost() == rival.cost() && found.subtree() < rival.subtree())) {
      incumbent = found;
    }
  }

  private Outcome<T> stopped(StopReason reason) {
    Outcome.Stopped<T> stopped = Outcomes.stopped(reason, solution());
    long open = Math.max(
        boundBeforeSplit, split.bound(subtree -> openBounds.getOrDefault(subtree, Long.MIN_VALUE)));
    Incumbent<T> best = incumbent;
    return open == Long.MIN_VALUE
        ? stopped
        : stopped.withLowerBound(best == null ? open : Math.min(open, best.cost()));
  }

  private @Nullable T solution() {
    Incumbent<T> best = incumbent;
    return best == null ? null : best.solution();
  }
}
