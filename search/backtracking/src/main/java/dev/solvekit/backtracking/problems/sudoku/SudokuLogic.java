package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.sudoku.logic.Ladder;
import dev.solvekit.backtracking.sudoku.logic.Marks;
import dev.solvekit.backtracking.sudoku.solve.Solver;
import dev.solvekit.backtracking.sudoku.solve.SudokuCover;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Solves as a person does, on any layout: always by the easiest step there is. That gives hints,
 * and a rating on the scale of Sukaku Explainer.
 *
 * <pre>{@code
 * SudokuGrid puzzle = SudokuGrid.parse(
 *     "..63...81..8......5...4...3.....257.3.......8.726.....4...6...5......1..21...49..");
 * double rating = SudokuLogic.all().rate(puzzle).orElseThrow().value();
 * Optional<LogicStep> hint = SudokuLogic.all().nextStep(PencilMarks.of(puzzle)).orElseThrow();
 * }</pre>
 *
 * <p>Each call first counts the grid's solutions up to two, as the techniques that assume a single
 * one are left out if there are more. The nodes are those of that count, and one for each step.
 * Immutable and thread-safe.
 */
public final class SudokuLogic {
  private static final SudokuLogic ALL = of(SolvingTechnique.values());

  private final Ladder<SolvingTechnique> ladder;

  private SudokuLogic(Ladder<SolvingTechnique> ladder) {
    this.ladder = ladder;
  }

  /** Returns the logic that uses every technique. */
  public static SudokuLogic all() {
    return ALL;
  }

  /** Returns the logic that uses only {@code techniques}, whose order does not matter. */
  public static SudokuLogic of(Collection<SolvingTechnique> techniques) {
    Set<SolvingTechnique> allowed = Set.copyOf(techniques);
    return new SudokuLogic(new Ladder<>(SolvingTechnique.values().stream()
        .filter(allowed::contains)
        .map(SolvingTechnique::rung)
        .toList()));
  }

  /** Returns {@link #rate(SudokuGrid, Budget)} without a limit. */
  public Outcome<Rating> rate(SudokuGrid puzzle) {
    return rate(puzzle, Budget.unlimited());
  }

  /**
   * Takes steps until the grid is full or no technique applies. It is impossible if the puzzle has
   * no solution. One that has several is never complete.
   */
  public Outcome<Rating> rate(SudokuGrid puzzle, Budget budget) {
    Phases phases = Phases.under(budget);
    return solutions(puzzle, phases)
        .flatMap(found -> phases.solve(left ->
            climb(ladderFor(found), puzzle.layout(), puzzle.marks(), Integer.MAX_VALUE, left)));
  }

  /** Returns {@link #nextStep(PencilMarks, Budget)} without a limit. */
  public Outcome<Optional<LogicStep>> nextStep(PencilMarks marks) {
    return nextStep(marks, Budget.unlimited());
  }

  /**
   * Returns the easiest step from a player's marks, or none if the grid is full or no technique
   * applies. It is impossible if no solution agrees with the digits and the candidates.
   */
  public Outcome<Optional<LogicStep>> nextStep(PencilMarks marks, Budget budget) {
    Phases phases = Phases.under(budget);
    return solutions(marks.grid(), phases)
        .flatMap(found -> found.stream().anyMatch(marks::allows)
            ? Outcome.solved(found)
            : phases.solve(SudokuCover.search(marks.toMarks())::first).map(another -> found))
        .flatMap(found -> phases.solve(
            left -> climb(ladderFor(found), marks.grid().layout(), marks.toMarks(), 1, left)))
        .map(Rating::hardest)
        .withWork(phases.work());
  }

  /** Rates a puzzle that has one solution, with no technique that is rated above {@code tenths}. */
  static Outcome<Rating> rateUpTo(int tenths, SudokuGrid puzzle, Budget budget) {
    return climb(
        ALL.ladder.upTo(tenths), puzzle.layout(), puzzle.marks(), Integer.MAX_VALUE, budget);
  }

  /** Returns the grid's solution, or two if it has several. */
  private static Outcome<List<byte[]>> solutions(SudokuGrid grid, Phases phases) {
    List<byte[]> found = new ArrayList<>();
    Count count = phases.count(
        left -> Solver.search(grid.toPuzzle()).maxSolutions(2).forEachSolution(left, found::add));
    Outcome<List<byte[]>> outcome = found.isEmpty() ? Outcome.impossible() : Outcome.solved(found);
    return (count.isExact() || found.size() == 2
            ? outcome
            : Outcome.<List<byte[]>>stopped(count.stopReason().orElseThrow()))
        .withWork(count.work());
  }

  private Ladder<SolvingTechnique> ladderFor(List<byte[]> solutions) {
    return solutions.size() == 1 ? ladder : ladder.withoutUniqueness();
  }

  private static Outcome<Rating> climb(
      Ladder<SolvingTechnique> ladder, SudokuLayout layout, Marks marks, int most, Budget budget) {
    return ladder
        .climb(marks, most, budget)
        .map(steps -> new Rating(
            steps.stream().map(step -> new LogicStep(layout, step)).toList(), marks.isFull()));
  }
}
