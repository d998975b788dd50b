package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Stopwatch;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The 3x3 solver as it comes. The small tables give the first answers soonest; once it is clear
 * that more cubes are coming, one call builds the medium ones. The answers are the same on both.
 */
final class GrowingKernel implements CubeKernel {
  /** About five random cubes. */
  private static final long NODES_BEFORE_GROWING = 100_000;

  /** A call with less time than this, ten times what growing takes, is not asked to spend it. */
  private static final long NANOS_TO_SPARE = 2_000_000_000L;

  private final TwoPhaseTables small = TwoPhaseTables.small();
  private volatile TwoPhaseTables current = small;

  /** The nodes spent on the small tables; far below 0 once growing has been tried. */
  private final AtomicLong nodes = new AtomicLong();

  @Override
  public CubeKernel withLargeTables(Threads threads) {
    return TwoPhaseTables.large(threads);
  }

  @Override
  public Outcome<int[]> solve(byte[] placement, int maxLength, boolean shortest, Budget budget) {
    if (budget.maxNodes().isPresent()) {
      // How far a number of nodes reaches must not depend on earlier calls.
      return small.solve(placement, maxLength, shortest, budget);
    }
    if (nodes.get() >= NODES_BEFORE_GROWING
        && new Stopwatch(budget).remainingNanos() >= NANOS_TO_SPARE
        && !Thread.currentThread().isInterrupted()
        && nodes.getAndSet(Long.MIN_VALUE) >= NODES_BEFORE_GROWING) {
      Phases phases = Phases.under(budget);
      Meter.stopReasonOf(this::grow);
      return phases.solve(left -> current.solve(placement, maxLength, shortest, left));
    }
    Outcome<int[]> outcome = current.solve(placement, maxLength, shortest, budget);
    nodes.addAndGet(outcome.work().nodes());
    return outcome;
  }

  private void grow() {
    try {
      current = small.medium();
    } catch (StoppedException interruptedOrFull) {
      // The small tables will do, until it is tried again much later.
      nodes.set(-100 * NODES_BEFORE_GROWING);
    }
  }
}
