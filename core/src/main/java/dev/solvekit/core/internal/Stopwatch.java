package dev.solvekit.core.internal;

import dev.solvekit.core.Budget;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The time of one call, on its budget's clock. Thread-safe. */
public final class Stopwatch {
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  /** Null for the system's monotonic timer, which a change of the date cannot move. */
  private final @Nullable InstantSource clock;

  private final Instant startOnClock;
  private final long startOnTimer;
  private final long allowedNanos;
  private long lastReport;

  public Stopwatch(Budget budget) {
    clock = budget.clock().orElse(null);
    startOnClock = clock == null ? Instant.EPOCH : clock.instant();
    startOnTimer = System.nanoTime();
    long allowed = budget.timeout().isPresent() ? nanos(budget.timeout().get()) : Long.MAX_VALUE;
    if (budget.deadline().isPresent()) {
      Instant now = clock == null ? Instant.now() : startOnClock;
      allowed = Math.min(allowed, nanosBetween(now, budget.deadline().get()));
    }
    allowedNanos = allowed;
  }

  public long elapsedNanos() {
    return clock == null
        ? System.nanoTime() - startOnTimer
        : nanosBetween(startOnClock, clock.instant());
  }

  /** Returns the time until the timeout or the deadline, whichever is first; 0 once past. */
  public long remainingNanos() {
    return Math.max(0, allowedNanos - elapsedNanos());
  }

  boolean isOverAt(long elapsedNanos) {
    return elapsedNanos >= allowedNanos;
  }

  /** Returns whether a progress report is due, and if so counts it as made. */
  public synchronized boolean claimReport(long elapsedNanos) {
    if (elapsedNanos - lastReport < NANOS_BETWEEN_REPORTS) {
      return false;
    }
    lastReport = elapsedNanos;
    return true;
  }

  private static long nanosBetween(Instant start, Instant end) {
    return Math.max(0, nanos(Duration.between(start, end)));
  }

  /** Saturates where {@link Duration#toNanos} would throw, at 292 years. */
  private static long nanos(Duration duration) {
    return TimeUnit.NANOSECONDS.convert(duration);
  }
}
