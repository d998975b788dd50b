package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.Choices;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku.Cage;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.backtracking.sudoku.solve.RuleOf45;
import dev.solvekit.backtracking.sudoku.solve.RuleOf45.Sum;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.ArrayList;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Choco gets a table for each short cage, and the same sums from the rule of 45 as ours. */
@NeedsData
@Case("Killer Sudoku, model and solve 15 public puzzles")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class KillerBenchmark extends Comparison {
  /** The later ones take up to seconds each, which would hide all the others. */
  private static final int PUZZLES = 15;

  private List<KillerSudoku> puzzles = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    puzzles = dataLines("killer/puzzles.txt").stream()
        .limit(PUZZLES)
        .map(line -> KillerSudoku.parse(line.substring(0, line.lastIndexOf(' '))))
        .toList();
  }

  @Benchmark
  public List<SudokuGrid> ours() {
    return answer(puzzles.stream().map(puzzle -> puzzle.solve().orElseThrow()).toList());
  }

  @Benchmark
  @Peer("Choco, tables and conflict weights")
  public List<SudokuGrid> choco() {
    return answer(puzzles.stream()
        .map(puzzle -> solve(puzzle, ChocoSearch.CONFLICT_WEIGHTS, 5, "FC"))
        .toList());
  }

  static SudokuGrid solve(
      KillerSudoku puzzle, ChocoSearch search, int longestTable, String consistency) {
    Model model = new Model();
    IntVar[] digits = model.intVarArray(81, 1, 9, /* boundedDomain= */ false);
    List<List<Cell>> units = SudokuLayout.classic().units();
    units.forEach(unit -> model.allDifferent(pick(digits, unit), consistency).post());
    List<Sum> cages = new ArrayList<>();
    for (Cage cage : puzzle.cages()) {
      cages.add(new Sum(cage.cells(), List.of(), cage.sum()));
      postSum(model, pick(digits, cage.cells()), cage.sum(), true, longestTable);
    }
    for (Sum sum : RuleOf45.impliedBy(cages)) {
      List<Cell> cells = sum.cells();
      if (!sum.subtracted().isEmpty()) {
        model.scalar(pick(digits, cells), sum.weights(), "=", sum.total()).post();
      } else if (!cells.isEmpty()) {
        boolean differ = units.stream().anyMatch(unit -> unit.containsAll(cells));
        postSum(model, pick(digits, cells), sum.total(), differ, longestTable);
      }
    }
    if (!search.on(model, digits).solve()) {
      throw new IllegalStateException("no solution for " + puzzle);
    }
    return SudokuGrid.of(
        IntGrid.generate(9, 9, (row, column) -> digits[9 * row + column].getValue()));
  }

  private static void postSum(
      Model model, IntVar[] terms, int sum, boolean differ, int longestTable) {
    if (differ && terms.length <= longestTable) {
      Tuples tuples = new Tuples(true);
      Choices.permutations(9, terms.length)
          .carrying(0, (before, at) -> before + at.last() + 1)
          .wherePrefix(at -> at.size() < terms.length ? at.value() < sum : at.value() == sum)
          .forEachSolution(at -> {
            tuples.add(at.stream().map(digit -> digit + 1).toArray());
            return true;
          });
      model.table(terms, tuples).post();
      return;
    }
    model.sum(terms, "=", sum).post();
    if (differ) {
      model.allDifferent(terms).post();
    }
  }

  private static IntVar[] pick(IntVar[] digits, List<Cell> cells) {
    return cells.stream()
        .map(cell -> digits[9 * cell.row() + cell.column()])
        .toArray(IntVar[]::new);
  }
}
