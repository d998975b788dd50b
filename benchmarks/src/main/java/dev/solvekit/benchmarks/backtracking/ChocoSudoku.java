package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.sudoku.Sudoku;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The first solution of each of some puzzles, beside Choco with arc consistency. */
public abstract class ChocoSudoku extends Comparison {
  private List<SudokuGrid> puzzles = List.of();

  abstract List<SudokuGrid> puzzles();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    puzzles = puzzles();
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
