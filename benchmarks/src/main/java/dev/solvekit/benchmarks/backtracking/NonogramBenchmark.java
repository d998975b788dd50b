package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.problems.Nonogram;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.NeedsData;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.BitGrid;
import java.util.List;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Choco gets each line as an automaton that is built state by state, not from a regular expression.
 */
@NeedsData
@Case("Nonograms, model and solve the public puzzles")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class NonogramBenchmark extends Comparison {
  private static final String FILES =
      "gnonograms-42 gnonograms-blender gnonograms-gnome gnonograms-kde"
          + " gnonograms-spade gnonograms-ubuntu gnonograms-wikimedia webpbn-1 webpbn-6 webpbn-16 webpbn-21"
          + " webpbn-23 webpbn-27 webpbn-65 webpbn-529 webpbn-6574 webpbn-26167";

  private List<Nonogram> puzzles = List.of();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
    puzzles = Stream.of(FILES.split(" "))
        .map(name -> Nonogram.parse(String.join("\n", dataLines("nonogram/" + name + ".non"))))
        .toList();
  }

  @Benchmark
  public List<BitGrid> ours() {
    return answer(puzzles.stream().map(puzzle -> puzzle.solve().orElseThrow()).toList());
  }

  @Benchmark
  @Peer("Choco, regular, conflict weights and restarts")
  public List<BitGrid> choco() {
    return answer(puzzles.stream()
        .map(puzzle -> solve(puzzle, ChocoSearch.CONFLICT_WEIGHTS_AND_RESTARTS))
        .toList());
  }

  static BitGrid solve(Nonogram puzzle, ChocoSearch search) {
    Model model = new Model();
    int rows = puzzle.rowClues().size();
    int columns = puzzle.columnClues().size();
    BoolVar[][] cells = model.boolVarMatrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      model.regular(cells[row], automaton(puzzle.rowClues().get(row))).post();
    }
    for (int column = 0; column < columns; column++) {
      model
          .regular(
              ArrayUtils.getColumn(cells, column),
              automaton(puzzle.columnClues().get(column)))
          .post();
    }
    if (!search.on(model, ArrayUtils.flatten(cells)).solve()) {
      throw new IllegalStateException("no solution for " + puzzle);
    }
    return BitGrid.generate(rows, columns, (row, column) -> cells[row][column].getValue() == 1);
  }

  private static FiniteAutomaton automaton(List<Integer> clue) {
    FiniteAutomaton automaton = new FiniteAutomaton();
    int gap = automaton.addState();
    automaton.setInitialState(gap);
    automaton.addTransition(gap, gap, 0);
    int blockEnd = gap;
    for (int block : clue) {
      blockEnd = gap;
      for (int cell = 0; cell < block; cell++) {
        int next = automaton.addState();
        automaton.addTransition(blockEnd, next, 1);
        blockEnd = next;
      }
      gap = automaton.addState();
      automaton.addTransition(blockEnd, gap, 0);
      automaton.addTransition(gap, gap, 0);
    }
    automaton.setFinal(blockEnd, gap);
    return automaton;
  }
}
