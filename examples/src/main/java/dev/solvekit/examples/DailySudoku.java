package dev.solvekit.examples;

import dev.solvekit.backtracking.problems.sudoku.Grade;
import dev.solvekit.backtracking.problems.sudoku.Hint;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import java.time.LocalDate;

/** The back end of a puzzle app: the day's Sudoku, a hint, and a check of a wrong move. */
public final class DailySudoku {
  private DailySudoku() {}

  public static void main(String[] arguments) {
    SudokuGrid puzzle = SudokuGenerator.of(SudokuLayout.classic())
        .symmetry(SudokuGenerator.Symmetry.HALF_TURN)
        .grade(Grade.MEDIUM)
        .generate(LocalDate.of(2027, 1, 1).toEpochDay())
        .orElseThrow();
    System.out.println(puzzle.format());

    if (Sudoku.hint(puzzle, puzzle).orElseThrow() instanceof Hint.Step step) {
      System.out.println(step.digit() + " goes in " + step.cell() + ": " + step.technique());
      SudokuGrid slip = puzzle.with(step.cell(), step.digit() % 9 + 1);
      System.out.println(Sudoku.hint(puzzle, slip).orElseThrow());
    }
  }
}
