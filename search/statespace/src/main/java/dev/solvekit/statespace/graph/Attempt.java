package dev.solvekit.statespace.graph;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.function.Function;

/** One call of a search: its meter, and the lower bound that it has proved if it is stopped. */
public final class Attempt {
  private static final long NOTHING = -1;

  private final Meter meter;
  private long lowerBound = NOTHING;

  private Attempt(Meter meter) {
    this.meter = meter;
  }

  /**
   * Runs {@code search} under {@code budget}, and adds its work to the result. The budget is looked
   * at first, so a call that is already over sets nothing up.
   */
  public static <T> Outcome<T> run(Budget budget, Function<Attempt, Outcome<T>> search) {
    Attempt attempt = new Attempt(Meter.start(budget));
    Outcome<T> outcome = Meter.untilStopped(
        () -> {
          attempt.meter.check();
          return search.apply(attempt);
        },
        attempt::stopped);
    return outcome.withWork(attempt.meter.work());
  }

  public Meter meter() {
    return meter;
  }

  public Memory memory() {
    return meter.memory();
  }

  /** Notes that no solution is shorter, or cheaper, than {@code bound}. */
  public void prove(long bound) {
    lowerBound = Math.max(lowerBound, bound);
  }

  public <T> Outcome<T> stopped(StopReason reason) {
    Outcome.Stopped<T> stopped = Outcome.stopped(reason);
    return lowerBound == NOTHING ? stopped : stopped.withLowerBound(lowerBound);
  }
}
