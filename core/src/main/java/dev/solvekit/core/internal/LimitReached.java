package dev.solvekit.core.internal;

import dev.solvekit.core.StopReason;

/**
 * Unwinds a search that has met its budget. {@link Meter#untilStopped} catches it; a user never
 * sees it.
 */
public final class LimitReached extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final StopReason reason;

  public LimitReached(StopReason reason) {
    super(reason.name(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.reason = reason;
  }

  public StopReason reason() {
    return reason;
  }
}
