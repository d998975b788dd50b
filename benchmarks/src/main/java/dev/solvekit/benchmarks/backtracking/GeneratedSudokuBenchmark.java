package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import java.util.List;

@Case("Sudoku, first solution of 500 generated hard puzzles")
public class GeneratedSudokuBenchmark extends ChocoSudoku {
  @Override
  List<SudokuGrid> puzzles() {
    return Workloads.hardPuzzles(500);
  }
}
