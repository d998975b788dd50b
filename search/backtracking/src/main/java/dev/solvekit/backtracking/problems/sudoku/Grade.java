package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.sudoku.logic.Basics.Need;

/** How hard a puzzle is, by the {@link Technique}s that it needs. Easiest first. */
public enum Grade {
  /** Singles fill the grid. */
  EASY,
  /** Singles get stuck, but with locked candidates and pairs they fill the grid. */
  MEDIUM,
  /** Those get stuck too, and the puzzle needs search. */
  HARD;

  static Grade of(Need need) {
    return switch (need) {
      case SINGLES -> EASY;
      case ELIMINATIONS -> MEDIUM;
      case SEARCH -> HARD;
    };
  }

  Need need() {
    return switch (this) {
      case EASY -> Need.SINGLES;
      case MEDIUM -> Need.ELIMINATIONS;
      case HARD -> Need.SEARCH;
    };
  }
}
