package dev.solvekit.dp.order;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import java.util.function.Function;

/**
 * A table that is filled by the queries that need it. Between queries every state is unknown or has
 * its value, even if the last one was stopped or threw. Not thread-safe.
 */
public abstract class LazyTable {
  private boolean isBusy;

  /** Runs a query under its budget. */
  public final <T> Outcome<T> query(Budget budget, Function<Meter, Outcome<T>> query) {
    checkState(!isBusy, "a table was read while it was being filled");
    Meter meter = Meter.start(budget);
    return Meter.<Outcome<T>>untilStopped(() -> run(query, meter), this::stopped)
        .withWork(meter.work());
  }

  /** Returns whether a query is running, so that whoever asks is one of its callbacks. */
  protected final boolean isBusy() {
    return isBusy;
  }

  /** Forgets what a query left half done, however it ended. Allocates nothing. */
  protected abstract void endQuery();

  /**
   * Forgets all values if they are objects, which may have left the heap no room even for a result.
   * Allocates nothing.
   */
  protected abstract void dropObjects();

  private <T> Outcome<T> run(Function<Meter, Outcome<T>> query, Meter meter) {
    isBusy = true;
    try {
      meter.check();
      return query.apply(meter);
    } finally {
      isBusy = false;
      endQuery();
    }
  }

  private <T> Outcome<T> stopped(StopReason reason) {
    if (reason == StopReason.MEMORY) {
      dropObjects();
    }
    return Outcome.stopped(reason);
  }
}
