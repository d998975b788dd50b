package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import java.util.concurrent.atomic.AtomicLong;

/** Counts solutions up to a cap. A thread adds to the total only as it leaves a subtree. */
public final class SolutionCount {
  /** The solutions between two looks at what the other threads have counted. */
  private static final int STRIDE = 1024;

  private final long cap;
  private final AtomicLong total = new AtomicLong();

  SolutionCount(long cap) {
    this.cap = cap;
  }

  public static <T> Count of(SearchTree<T> tree, Threads threads, long cap, Budget budget) {
    Meter meter = Meter.start(budget);
    SolutionCount count = new SolutionCount(cap);
    return Meter.stopReasonOf(
            () -> SubtreeSplit.explore(tree, threads, meter, (subtree, walk) -> count.add(walk)))
        .map(count::stopped)
        .orElseGet(count::finished)
        .withWork(meter.work());
  }

  /** Counts the solutions that {@code walk} has left, and returns whether more are wanted. */
  boolean add(DepthFirstWalk<?> walk) {
    long before = walk.solutionsMet();
    try {
      long wanted = cap - total.get();
      while (wanted > 0 && walk.advance(Math.min(wanted, STRIDE))) {
        wanted = cap - total.get() - (walk.solutionsMet() - before);
      }
    } finally {
      if (walk.solutionsMet() > before) {
        total.addAndGet(walk.solutionsMet() - before);
      }
    }
    return total.get() < cap;
  }

  Count finished() {
    return total.get() < cap ? Count.exactly(total.get()) : Count.atLeast(cap, StopReason.CAP);
  }

  Count stopped(StopReason reason) {
    return total.get() < cap ? Count.atLeast(total.get(), reason) : finished();
  }
}
