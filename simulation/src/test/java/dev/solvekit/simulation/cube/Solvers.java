package dev.solvekit.simulation.cube;

import dev.solvekit.core.Threads;

/** Tables that the tests share. */
final class Solvers {
  static final CubeSolver POCKET = CubeSolver.of(2);
  static final CubeSolver SMALL = CubeSolver.of(3);
  static final CubeSolver LARGE = SMALL.largeTables(Threads.of(2));

  private Solvers() {}

  static CubeSolver of(int size) {
    return size == 2 ? POCKET : LARGE;
  }
}
