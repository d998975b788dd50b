package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

@Case("Two threads, a batch of 10,000 generated hard Sudokus")
public class TwoThreadsBatchBenchmark extends Comparison {
  private List<SudokuGrid> puzzles = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    puzzles = Workloads.hardPuzzles(10_000);
  }

  @Benchmark
  public List<Outcome<SudokuGrid>> ours() {
    return answer(Sudoku.solveEach(puzzles, Threads.of(2)));
  }

  @Benchmark
  @Peer("one thread")
  public List<Outcome<SudokuGrid>> oneThread() {
    return answer(Sudoku.solveEach(puzzles, Threads.one()));
  }
}
