package dev.solvekit.testing;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A clock that moves only when told to, or by a fixed step each time it is read. Thread-safe. */
public final class FakeClock implements InstantSource {
  public static final Instant START = Instant.parse("2000-01-01T00:00:00Z");

  private final Duration step;
  private Instant now = START;

  private FakeClock(Duration step) {
    this.step = step;
  }

  public static FakeClock standingStill() {
    return new FakeClock(Duration.ZERO);
  }

  public static FakeClock stepping(Duration step) {
    return new FakeClock(step);
  }

  public synchronized void advance(Duration time) {
    now = now.plus(time);
  }

  @Override
  public synchronized Instant instant() {
    Instant read = now;
    advance(step);
    return read;
  }
}
