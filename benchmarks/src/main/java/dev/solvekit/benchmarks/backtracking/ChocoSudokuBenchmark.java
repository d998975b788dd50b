package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.List;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Choco builds a model for each puzzle, with arc consistency. */
@NeedsData
@Case("Sudoku, first solution of 100 evenly spaced puzzles")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class ChocoSudokuBenchmark extends Comparison {
  private static final int SAMPLE = 100;

  @Param({"top1465", "17-clue", "hardest-1106"})
  public String set = "";

  private List<SudokuGrid> puzzles = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    List<String> lines = dataLines("sudoku/" + set + ".txt");
    puzzles = IntStream.range(0, SAMPLE)
        .mapToObj(i -> SudokuGrid.parse(lines.get(i * lines.size() / SAMPLE)))
        .toList();
  }

  @Benchmark
  public List<SudokuGrid> ours() {
    return answer(
        puzzles.stream().map(puzzle -> Sudoku.solve(puzzle).orElseThrow()).toList());
  }

  @Benchmark
  @Peer("Choco, smallest domain first")
  public List<SudokuGrid> choco() {
    return answer(puzzles.stream().map(puzzle -> solve(puzzle, true)).toList());
  }

  @Benchmark
  @Peer("Choco, its default search")
  public List<SudokuGrid> chocoByDefault() {
    return answer(puzzles.stream().map(puzzle -> solve(puzzle, false)).toList());
  }

  private static SudokuGrid solve(SudokuGrid puzzle, boolean smallestDomainFirst) {
    Model model = new Model();
    IntVar[] cells = new IntVar[81];
    for (int index = 0; index < cells.length; index++) {
      int clue = puzzle.get(index / 9, index % 9);
      cells[index] =
          clue == 0 ? model.intVar(1, 9, /* boundedDomain= */ false) : model.intVar(clue);
    }
    for (List<Cell> unit : puzzle.layout().units()) {
      IntVar[] members =
          unit.stream().map(cell -> cells[9 * cell.row() + cell.column()]).toArray(IntVar[]::new);
      model.allDifferent(members, "AC").post();
    }
    if (smallestDomainFirst) {
      model.getSolver().setSearch(Search.minDomLBSearch(cells));
    }
    if (!model.getSolver().solve()) {
      throw new IllegalStateException("no solution for " + puzzle);
    }
    return SudokuGrid.of(
        IntGrid.generate(9, 9, (row, column) -> cells[9 * row + column].getValue()));
  }
}
