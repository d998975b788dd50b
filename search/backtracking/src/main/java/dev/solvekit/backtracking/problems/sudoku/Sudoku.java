package dev.solvekit.backtracking.problems.sudoku;

import com.google.common.collect.Lists;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.sudoku.logic.Basics;
import dev.solvekit.backtracking.sudoku.logic.Basics.Need;
import dev.solvekit.backtracking.sudoku.solve.Puzzle;
import dev.solvekit.backtracking.sudoku.solve.PuzzleBatch;
import dev.solvekit.backtracking.sudoku.solve.Solver;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Answers questions about a {@link SudokuGrid}. A grid whose digits clash has no solution.
 *
 * <pre>{@code
 * SudokuGrid puzzle = SudokuGrid.parse("1... ..2. .3.. ...4");
 * SudokuGrid solution = Sudoku.solve(puzzle).orElseThrow();
 * boolean proper = Sudoku.hasUniqueSolution(puzzle);
 * }</pre>
 *
 * <p>A node is one guess, with all that follows from it. The classic layout runs on bitboards, and
 * takes microseconds; any other runs as exact cover, in time that is exponential at worst.
 * Thread-safe.
 */
public final class Sudoku {
  private Sudoku() {}

  /** Returns the search for the puzzle's solutions: to enumerate them, or to count on threads. */
  public static Backtracking<SudokuGrid> search(SudokuGrid puzzle) {
    return Solver.search(puzzle.toPuzzle()).map(puzzle::withDigits);
  }

  /** Returns {@link #solve(SudokuGrid, Budget)} without a limit. */
  public static Outcome<SudokuGrid> solve(SudokuGrid puzzle) {
    return solve(puzzle, Budget.unlimited());
  }

  /** Returns a solution, which is always the same one if there are several. */
  public static Outcome<SudokuGrid> solve(SudokuGrid puzzle, Budget budget) {
    return search(puzzle).first(budget);
  }

  /** Returns {@link #count(SudokuGrid, long, Budget)} without a budget. */
  public static Count count(SudokuGrid puzzle, long maxSolutions) {
    return count(puzzle, maxSolutions, Budget.unlimited());
  }

  /** Counts the solutions, and stops for {@link StopReason#CAP} at {@code maxSolutions}. */
  public static Count count(SudokuGrid puzzle, long maxSolutions, Budget budget) {
    return search(puzzle).maxSolutions(maxSolutions).count(budget);
  }

  /** Returns {@link #hasUniqueSolution(SudokuGrid, Budget)} without a limit. */
  public static boolean hasUniqueSolution(SudokuGrid puzzle) {
    return hasUniqueSolution(puzzle, Budget.unlimited());
  }

  /**
   * Returns whether there is exactly one solution.
   *
   * @throws StoppedException if the budget runs out first; counting to 2 says that without throwing
   */
  public static boolean hasUniqueSolution(SudokuGrid puzzle, Budget budget) {
    return Solver.isOne(count(puzzle, 2, budget));
  }

  /** Returns {@link #grade(SudokuGrid, Budget)} without a limit. */
  public static Outcome<Grade> grade(SudokuGrid puzzle) {
    return grade(puzzle, Budget.unlimited());
  }

  /**
   * Returns the grade of a puzzle, which is impossible if it has no solution. One with several is
   * hard, as only search can pick among them.
   */
  public static Outcome<Grade> grade(SudokuGrid puzzle, Budget budget) {
    Phases phases = Phases.under(budget);
    return phases
        .solve(left -> solve(puzzle, left))
        .flatMap(solution -> phases.solve(left -> Basics.apply(puzzle.marks(), Need.SEARCH, left)))
        .map(Grade::of);
  }

  /** Returns {@link #hint(SudokuGrid, SudokuGrid, Budget)} without a limit. */
  public static Outcome<Hint> hint(SudokuGrid puzzle, SudokuGrid attempt) {
    return hint(puzzle, attempt, Budget.unlimited());
  }

  /**
   * Returns a hint for a player who has come from {@code puzzle} to {@code attempt}; pass the
   * puzzle twice for the first. It is impossible if the puzzle has no solution. If it has several,
   * a digit is a mistake only when none agrees with both it and the correct digits before it.
   *
   * @throws IllegalArgumentException if the attempt has another layout, or has changed a clue
   */
  public static Outcome<Hint> hint(SudokuGrid puzzle, SudokuGrid attempt, Budget budget) {
    return Hints.of(puzzle, attempt, budget);
  }

  /** Returns {@link #solveEach(List, Threads, Budget)} without a limit. */
  public static List<Outcome<SudokuGrid>> solveEach(List<SudokuGrid> puzzles, Threads threads) {
    return solveEach(puzzles, threads, Budget.unlimited());
  }

  /**
   * Solves a batch under one budget, as {@link Backtracking#firstOfEach(List, Threads, Budget)}
   * does. The answers are those of {@link #solve}. From 128 on, classic puzzles are searched side
   * by side in the processor's vector lanes, which is faster, unless the budget limits nodes.
   */
  public static List<Outcome<SudokuGrid>> solveEach(
      List<SudokuGrid> puzzles, Threads threads, Budget budget) {
    List<SudokuGrid> grids = List.copyOf(puzzles);
    List<Outcome<byte[]>> found = PuzzleBatch.solve(toPuzzles(grids), threads, budget);
    return IntStream.range(0, grids.size())
        .mapToObj(i -> found.get(i).<SudokuGrid>map(grids.get(i)::withDigits))
        .toList();
  }

  /** Returns {@link #countEach(List, long, Threads, Budget)} without a budget. */
  public static List<Count> countEach(
      List<SudokuGrid> puzzles, long maxSolutions, Threads threads) {
    return countEach(puzzles, maxSolutions, threads, Budget.unlimited());
  }

  /** Counts for a batch, in the way that {@link #solveEach(List, Threads, Budget)} solves it. */
  public static List<Count> countEach(
      List<SudokuGrid> puzzles, long maxSolutions, Threads threads, Budget budget) {
    return PuzzleBatch.count(toPuzzles(puzzles), maxSolutions, threads, budget);
  }

  private static List<Puzzle> toPuzzles(List<SudokuGrid> grids) {
    return Lists.transform(List.copyOf(grids), SudokuGrid::toPuzzle);
  }
}
