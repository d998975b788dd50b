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
  @Peer("textbook")
  public List<IntGrid> textbook() {
    return answer(puzzles.stream().map(SudokuBenchmark::solveByRecursion).toList());
  }

  private static IntGrid solveByRecursion(IntGrid puzzle) {
    int[] cells = puzzle.toArray();
    fill(cells, 0);
    return IntGrid.copyOf(9, 9, cells);
  }

  /** Fills the blanks in reading order, trying each digit in turn. */
  private static boolean fill(int[] cells, int from) {
    int blank = from;
    while (blank < cells.length && cells[blank] != 0) {
      blank++;
    }
    if (blank == cells.length) {
      return true;
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(cells, blank / 9, blank % 9, digit)) {
        cells[blank] = digit;
        if (fill(cells, blank + 1)) {
          return true;
        }
        cells[blank] = 0;
      }
    }
    return false;
  }

  private static boolean fits(int[] cells, int row, int column, int digit) {
    int corner = row / 3 * 27 + column / 3 * 3;
    for (int i = 0; i < 9; i++) {
      if (cells[9 * row + i] == digit
          || cells[9 * i + column] == digit
          || cells[corner + i / 3 * 9 + i % 3] == digit) {
        return false;
      }
    }
    return true;
  }
}
