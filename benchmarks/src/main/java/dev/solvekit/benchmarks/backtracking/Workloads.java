package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.ChoiceTree;
import dev.solvekit.backtracking.problems.Queens;
import dev.solvekit.backtracking.problems.sudoku.Grade;
import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import java.util.List;
import java.util.stream.LongStream;

/** What the backtracking benchmarks share. */
public final class Workloads {
  private Workloads() {}

  /** Runs the engine on every kind of state, so that the JIT cannot fit it to just one. */
  public static void loadEveryProblemType() {
    Queens.search(10).count();
    Sudoku.count(SudokuGrid.empty(SudokuLayout.classic()), 10_000);
    Sudoku.count(SudokuGrid.empty(SudokuLayout.ofSize(16)), 10_000);
    ChoiceTree.from(1, n -> List.of(2 * n, 2 * n + 1))
        .solvedWhen(n -> n >= 10_000)
        .count();
  }

  /** Returns the minimal puzzles that need search, for the first {@code count} seeds. */
  public static List<SudokuGrid> hardPuzzles(int count) {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.classic()).grade(Grade.HARD);
    return LongStream.range(0, count)
        .mapToObj(seed -> generator.generate(seed).orElseThrow())
        .toList();
  }
}
