package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/** Looks for the pattern of one technique. Implementations hold no state, and are thread-safe. */
public interface Finder {
  /**
   * Returns the simplest use of the technique that places a digit or removes a candidate, or null
   * if there is none. The marks must have a solution, and are left as they are. A long look checks
   * the {@code meter} and charges its tables to it, but spends no nodes.
   */
  @Nullable
  Finding find(Marks marks, Meter meter);

  /** Returns whether the technique holds only for a grid that has a single solution. */
  default boolean assumesUniqueness() {
    return false;
  }
}
