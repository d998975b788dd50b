package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import org.jspecify.annotations.Nullable;

/** The outcome of a search that may or may not have found something. */
final class Outcomes {
  private Outcomes() {}

  static <T> Outcome<T> finished(@Nullable T found) {
    return found == null ? Outcome.impossible() : Outcome.solved(found);
  }

  static <T> Outcome.Stopped<T> stopped(StopReason reason, @Nullable T found) {
    Outcome.Stopped<T> stopped = Outcome.stopped(reason);
    return found == null ? stopped : stopped.withBest(found);
  }
}
