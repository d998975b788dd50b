package dev.solvekit.core;

import java.util.Locale;

/**
 * A stopped search, where no {@link Outcome} can say so: from {@link Outcome#orElseThrow},
 * {@link Count#orElseThrow} and lazy streams, whose cut-off must not look like their end.
 */
public final class StoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final StopReason reason;

  private StoppedException(StopReason reason) {
    super("stopped: " + reason.name().toLowerCase(Locale.ROOT));
    this.reason = reason;
  }

  /** Returns the exception for a search that stopped for {@code reason}. */
  public static StoppedException of(StopReason reason) {
    return new StoppedException(reason);
  }

  /** Returns why the search stopped. */
  public StopReason reason() {
    return reason;
  }
}
