package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Threads;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Our side of the comparison with native solvers. They start from text, so this parses too. */
@NeedsData
@Case("Sudoku, parse a whole set and check uniqueness in a batch")
public class UniquenessBenchmark extends Comparison {
  @Param({"top1465", "17-clue", "hardest-11plus", "hardest-1106"})
  public String set = "";

  private List<String> lines = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    lines = dataLines("sudoku/" + set + ".txt");
  }

  @Benchmark
  public long ours() {
    List<SudokuGrid> puzzles = lines.stream().map(SudokuGrid::parse).toList();
    return answer(Sudoku.countEach(puzzles, 2, Threads.one()).stream()
        .filter(count -> count.value() == 1)
        .count());
  }

  @Benchmark
  @Peer("one by one, without lanes")
  public long oneByOne() {
    return answer(
        lines.stream().map(SudokuGrid::parse).filter(Sudoku::hasUniqueSolution).count());
  }
}
