package dev.solvekit.benchmarks.judge;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.benchmarks.backtracking.Workloads;
import dev.solvekit.core.IntGrid;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("Sudoku, 100 generated hard puzzles")
public class SudokuBenchmark extends Comparison {
  private List<IntGrid> puzzles = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    puzzles = Workloads.hardPuzzles(100).stream().map(SudokuGrid::toIntGrid).toList();
  }

  @Benchmark
  public List<IntGrid> ours() {
    return answer(puzzles.stream()
        .map(puzzle -> Sudoku.solve(SudokuGrid.of(puzzle)).orElseThrow().toIntGrid())
        .toList());
  }

  @Benchmark
  @Peer("bitmasks, fewest candidates first")
  public List<IntGrid> bitmasks() {
    return answer(puzzles.stream().map(BitmaskSudoku::solve).toList());
  }
}
