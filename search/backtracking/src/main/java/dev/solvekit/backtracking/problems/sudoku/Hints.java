package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.sudoku.logic.Basics;
import dev.solvekit.backtracking.sudoku.logic.Candidates;
import dev.solvekit.backtracking.sudoku.logic.Finding;
import dev.solvekit.backtracking.sudoku.logic.Ladder.Step;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import java.util.ArrayList;
import java.util.Arrays;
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
        .flatMap(solution -> wrong.isEmpty()
            ? phases.solve(left -> nextStep(attempt, solution, left))
            : Outcome.<Hint>solved(new Hint.Mistakes(wrong)))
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

  private static Outcome<Hint> nextStep(SudokuGrid grid, SudokuGrid solution, Budget budget) {
    Marks marks = grid.marks();
    if (marks.isFull()) {
      return Outcome.solved(new Hint.Complete());
    }
    return Basics.nextSingle(marks, budget)
        .map(steps -> new Hint.Step(
            steps.isEmpty()
                ? List.of(guess(marks, solution))
                : steps.stream().map(step -> explain(step, grid.layout())).toList()));
  }

  /** Takes the digit of the first cell with the fewest candidates from the solution. */
  private static Hint.Deduction guess(Marks marks, SudokuGrid solution) {
    Cell cell = IntStream.range(0, marks.digits().length)
        .filter(index -> marks.digits()[index] == 0)
        .boxed()
        .min(Comparator.comparingInt(index -> Integer.bitCount(marks.candidates(index))))
        .map(solution.layout()::cellAt)
        .orElseThrow();
    return new Hint.Deduction(
        Technique.SEARCH, List.of(solution.get(cell)), List.of(cell), List.of(), List.of());
  }

  private static Hint.Deduction explain(Step<Basics.Kind> step, SudokuLayout layout) {
    Finding finding = step.finding();
    return new Hint.Deduction(
        Technique.valueOf(step.technique().name()),
        Candidates.members(Candidates.digits(finding.pattern())).boxed().toList(),
        Arrays.stream(Candidates.cells(finding.pattern()))
            .mapToObj(layout::cellAt)
            .toList(),
        finding.units().length == 0 ? List.of() : layout.units().get(finding.units()[0]),
        Arrays.stream(finding.removed()).mapToObj(layout::candidate).toList());
  }
}
