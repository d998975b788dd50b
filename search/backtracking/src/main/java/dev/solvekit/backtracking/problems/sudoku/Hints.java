package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Works out a {@link Hint}. */
final class Hints {
  private Hints() {}

  /**
   * Takes the player's entries in reading order, and keeps each that leaves the puzzle solvable.
   * With one solution, that keeps just those that agree with it.
   */
  static Outcome<Hint> of(SudokuGrid puzzle, SudokuGrid attempt, Budget budget) {
    checkCluesKept(puzzle, attempt);
    Phases phases = Phases.under(budget);
    Outcome<SudokuGrid> completion = phases.solve(left -> Sudoku.solve(attempt, left));
    if (completion instanceof Outcome.Impossible) {
      completion = phases.solve(left -> Sudoku.solve(puzzle, left));
    }
    List<Cell> wrong = new ArrayList<>();
    SudokuGrid kept = puzzle;
    for (Cell cell : entries(puzzle, attempt)) {
      SudokuGrid trial = kept.with(cell, attempt.get(cell));
      if (completion instanceof Outcome.Solved<SudokuGrid> solved
          && solved.value().get(cell) != attempt.get(cell)) {
        Outcome<SudokuGrid> another = phases.solve(left -> Sudoku.solve(trial, left));
        if (another instanceof Outcome.Impossible) {
          wrong.add(cell);
          continue;
        }
        completion = another;
      }
      kept = trial;
    }
    return completion
        .map(solution -> wrong.isEmpty() ? nextStep(attempt, solution) : new Hint.Mistakes(wrong))
        .withWork(phases.work());
  }

  private static void checkCluesKept(SudokuGrid puzzle, SudokuGrid attempt) {
    checkArgument(
        puzzle.layout().equals(attempt.layout()), "the attempt's layout is not the puzzle's");
    for (Cell cell : entries(puzzle, attempt)) {
      checkArgument(
          puzzle.get(cell) == 0, "the attempt has lost the clue %s at %s", puzzle.get(cell), cell);
    }
  }

  private static List<Cell> entries(SudokuGrid puzzle, SudokuGrid attempt) {
    return IntStream.range(0, puzzle.digits().length)
        .filter(index -> attempt.digits()[index] != puzzle.digits()[index])
        .mapToObj(puzzle.layout()::cellAt)
        .toList();
  }

  private static Hint nextStep(SudokuGrid grid, SudokuGrid solution) {
    PencilMarks marks = PencilMarks.of(grid);
    if (marks.isFull()) {
      return new Hint.Complete();
    }
    List<Finding> findings = new ArrayList<>();
    Patterns patterns = new Patterns(marks);
    for (var next = patterns.simplest(); next.isPresent(); next = patterns.simplest()) {
      findings.add(next.get());
      if (next.get().placesDigit()) {
        return explain(grid, findings);
      }
      marks.apply(next.get());
    }
    int cell = IntStream.range(0, grid.digits().length)
        .filter(index -> grid.digits()[index] == 0)
        .boxed()
        .min(Comparator.comparingInt(index -> Integer.bitCount(marks.candidates(index))))
        .orElseThrow();
    Finding guess = Finding.placing(
        Technique.SEARCH, solution.digits()[cell], cell, Finding.NO_UNIT, Finding.Block.NONE);
    return new Hint.Step(List.of(guess.explain(marks)));
  }

  /** Leaves out the findings on which the last one does not rest. */
  private static Hint explain(SudokuGrid grid, List<Finding> findings) {
    PencilMarks marks = PencilMarks.of(grid);
    List<Hint.Deduction> all = new ArrayList<>();
    for (Finding finding : findings) {
      all.add(finding.explain(marks));
      marks.apply(finding);
    }
    int[] neededGone = new int[grid.digits().length];
    List<Hint.Deduction> needed = new ArrayList<>();
    for (int i = all.size() - 1; i >= 0; i--) {
      if (needed.isEmpty() || removesAny(all.get(i), neededGone, grid.layout())) {
        needed.add(all.get(i));
        Finding.Block premise = findings.get(i).premise();
        premise.cellStream().forEach(cell -> neededGone[cell] |= premise.digits());
      }
    }
    Collections.reverse(needed);
    return new Hint.Step(needed);
  }

  private static boolean removesAny(Hint.Deduction deduction, int[] digits, SudokuLayout layout) {
    return deduction.removed().stream()
        .anyMatch(gone ->
            (digits[layout.indexOf(gone.cell().row(), gone.cell().column())] >> gone.digit() & 1)
                != 0);
  }
}
