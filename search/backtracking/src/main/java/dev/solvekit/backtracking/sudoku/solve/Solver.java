package dev.solvekit.backtracking.sudoku.solve;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.sudoku.bitboard.BitboardSearch;
import dev.solvekit.core.Count;
import dev.solvekit.core.StoppedException;

/** The search for a puzzle's solutions, each as its digits in reading order. */
public final class Solver {
  private Solver() {}

  public static Backtracking<byte[]> search(Puzzle puzzle) {
    if (puzzle.units().isClassic()) {
      return Backtracking.over(() -> new BitboardSearch(puzzle.digits()));
    }
    return SudokuConstraints.suits(puzzle)
        ? SudokuConstraints.search(puzzle)
        : SudokuCover.search(puzzle);
  }

  /**
   * Returns whether a count with a cap of 2 shows exactly one solution.
   *
   * @throws StoppedException if it was stopped before it could tell
   */
  public static boolean isOne(Count upToTwo) {
    return upToTwo.value() < 2 && upToTwo.orElseThrow() == 1;
  }
}
