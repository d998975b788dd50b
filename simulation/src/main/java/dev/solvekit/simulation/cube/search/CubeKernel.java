package dev.solvekit.simulation.cube.search;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;

/** The tables for cubes of one size, and the search that uses them. Thread-safe. */
public sealed interface CubeKernel permits GrowingKernel, PocketKernel, TwoPhaseTables {
  /** The two phases never need more turns than this together, so a higher cap means the same. */
  int MAX_LENGTH = 30;

  /** Builds the small tables for size 2 or 3. */
  static CubeKernel of(int size) {
    return size == 2 ? new PocketKernel() : new GrowingKernel();
  }

  /** Returns a solver that gives the same answers sooner, or this one if there is none. */
  CubeKernel withLargeTables(Threads threads);

  /**
   * Returns the codes of at most {@code maxLength} face turns that solve a legal placement; with
   * {@code shortest}, of the fewest.
   */
  Outcome<int[]> solve(byte[] placement, int maxLength, boolean shortest, Budget budget);
}
