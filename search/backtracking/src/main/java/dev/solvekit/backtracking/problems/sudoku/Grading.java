package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.ChoiceTree;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * A puzzle part of the way through being solved by hand, and the grade of what that took. As a tree
 * it has no forks: a node is one elimination, with all the singles that follow.
 */
record Grading(PencilMarks marks, Grade grade) {
  /**
   * Grades a puzzle that has a solution. If it is harder than {@code ceiling}, the result is some
   * grade above that.
   */
  static Outcome<Grade> of(SudokuGrid puzzle, Grade ceiling, Budget budget) {
    return ChoiceTree.from(afterSingles(PencilMarks.of(puzzle), Grade.EASY), Grading::next)
        .solvedWhen(now ->
            now.marks.isFull() || now.grade == Grade.HARD || now.grade.compareTo(ceiling) > 0)
        .first(budget)
        .map(Grading::grade);
  }

  private List<Grading> next() {
    Optional<Finding> elimination = new Patterns(marks).elimination();
    if (elimination.isEmpty()) {
      return List.of(new Grading(marks, Grade.HARD));
    }
    PencilMarks after = marks.copy();
    after.apply(elimination.get());
    return List.of(afterSingles(after, Grade.MEDIUM));
  }

  private static Grading afterSingles(PencilMarks marks, Grade grade) {
    new Patterns(marks).applySingles();
    return new Grading(marks, grade);
  }
}
