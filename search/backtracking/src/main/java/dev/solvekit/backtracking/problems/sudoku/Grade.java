package dev.solvekit.backtracking.problems.sudoku;

/** How hard a puzzle is, by the {@link Technique}s that it needs. Easiest first. */
public enum Grade {
  /** Singles fill the grid. */
  EASY,
  /** Singles get stuck, but with locked candidates and pairs they fill the grid. */
  MEDIUM,
  /** Those get stuck too, and the puzzle needs search. */
  HARD
}
