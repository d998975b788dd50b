package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.NeedsData;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;

@NeedsData
@Case("Sudoku, first solution of 100 evenly spaced puzzles")
public class PublicSudokuBenchmark extends ChocoSudoku {
  private static final int SAMPLE = 100;

  @Param({"top1465", "17-clue", "hardest-11plus", "hardest-1106"})
  public String set = "";

  @Override
  List<SudokuGrid> puzzles() {
    List<String> lines = dataLines("sudoku/" + set + ".txt");
    return IntStream.range(0, SAMPLE)
        .mapToObj(i -> SudokuGrid.parse(lines.get(i * lines.size() / SAMPLE)))
        .toList();
  }
}
