package dev.solvekit.core.internal;

import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Work;
import java.time.Duration;

/** What is left of one call's budget, for the {@link Meter}s of all its threads. Thread-safe. */
final class SharedBudget {
  private final Budget budget;
  private final Stopwatch stopwatch;
  private final Memory memory;

  /** The nodes that are neither spent nor lent to a meter. */
  private long available;

  private long spent;

  SharedBudget(Budget budget) {
    this.budget = budget;
    this.stopwatch = new Stopwatch(budget);
    this.memory = new Memory(budget.maxMemory());
    this.available = budget.maxNodes().orElse(Long.MAX_VALUE);
  }

  Memory memory() {
    return memory;
  }

  /** Lends from {@code needed} to {@code wanted} nodes, or stops the search. */
  synchronized long lend(long needed, long wanted) {
    if (available < needed) {
      throw new LimitReached(StopReason.NODES);
    }
    long loan = Math.min(wanted, available);
    available -= loan;
    return loan;
  }

  synchronized void settle(long used, long unused) {
    spent += used;
    available += unused;
  }

  void checkSignals() {
    if (Thread.currentThread().isInterrupted()) {
      throw new LimitReached(StopReason.INTERRUPTED);
    }
    if (budget.isCancelled()) {
      throw new LimitReached(StopReason.CANCELLED);
    }
  }

  /** Stops the search if it must, reports progress if that is due, and returns the time. */
  long check() {
    checkSignals();
    long elapsedNanos = stopwatch.elapsedNanos();
    if (stopwatch.isOverAt(elapsedNanos)) {
      throw new LimitReached(StopReason.TIME);
    }
    if (budget.progressListener().isPresent() && stopwatch.claimReport(elapsedNanos)) {
      report(elapsedNanos);
    }
    return elapsedNanos;
  }

  /** Holds the lock while the listener runs, so that it never runs on two threads at once. */
  private synchronized void report(long elapsedNanos) {
    budget.progressListener().orElseThrow().accept(workAt(elapsedNanos));
  }

  Work work() {
    return workAt(stopwatch.elapsedNanos());
  }

  private synchronized Work workAt(long elapsedNanos) {
    return Work.of(spent, Duration.ofNanos(elapsedNanos), memory.peakBytes());
  }
}
