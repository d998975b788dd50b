/**
 * Backtracking, choices, constraints and exact cover, with Sudoku, nonograms, queens and polyomino
 * tiling stated on them.
 */
module dev.solvekit.backtracking {
  requires com.google.common;
  requires transitive dev.solvekit.core;

  exports dev.solvekit.backtracking;
  exports dev.solvekit.backtracking.problems;
  exports dev.solvekit.backtracking.problems.sudoku;
}
