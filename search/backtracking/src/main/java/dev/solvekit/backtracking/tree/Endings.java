package dev.solvekit.backtracking.tree;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.LimitReached;
import org.jspecify.annotations.Nullable;

/** The outcome of a search that may or may not have found something. */
final class Endings {
  private Endings() {}

  static <T> Outcome<T> finished(@Nullable T found) {
    return found == null ? Outcome.impossible() : Outcome.solved(found);
  }

  static <T> Outcome.Stopped<T> stopped(LimitReached limit, @Nullable T found) {
    Outcome.Stopped<T> stopped = Outcome.stopped(limit.reason());
    return found == null ? stopped : stopped.withBest(found);
  }
}
