package dev.solvekit.examples;

import dev.solvekit.backtracking.Assignment;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Solves a Kakuro, which solvekit does not ship, as finite-domain constraints. */
public final class Kakuro {
  /** Cells in a line, whose digits must differ and add up to {@code sum}. */
  record Run(int sum, List<Cell> cells) {
    static Run of(int sum, Cell start, Direction direction, int length) {
      return new Run(
          sum, Stream.iterate(start, cell -> cell.plus(direction)).limit(length).toList());
    }
  }

  private Kakuro() {}

  static Map<Cell, Axis> digits(List<Run> runs) {
    Map<Cell, Axis> digits = new TreeMap<>();
    runs.forEach(run -> run.cells().forEach(cell -> digits.put(cell, Axis.between(1, 9))));
    return digits;
  }

  static Backtracking<Assignment> search(List<Run> runs, Map<Cell, Axis> digits) {
    Constraints model = Constraints.over(List.copyOf(digits.values()));
    for (Run run : runs) {
      List<Axis> line = run.cells().stream().map(digits::get).toList();
      model = model.allDifferent(line).sum(line, run.sum());
    }
    return model.search();
  }

  static IntGrid draw(Assignment solution, Map<Cell, Axis> digits) {
    return IntGrid.generate(4, 4, (row, column) -> {
      Axis digit = digits.get(Cell.of(row, column));
      return digit == null ? 0 : solution.get(digit);
    });
  }

  public static void main(String[] arguments) {
    List<Run> runs = List.of(
        Run.of(17, Cell.of(0, 0), Direction.RIGHT, 2),
        Run.of(19, Cell.of(1, 0), Direction.RIGHT, 3),
        Run.of(11, Cell.of(2, 1), Direction.RIGHT, 3),
        Run.of(3, Cell.of(3, 2), Direction.RIGHT, 2),
        Run.of(16, Cell.of(0, 0), Direction.DOWN, 2),
        Run.of(24, Cell.of(0, 1), Direction.DOWN, 3),
        Run.of(6, Cell.of(1, 2), Direction.DOWN, 3),
        Run.of(4, Cell.of(2, 3), Direction.DOWN, 2));

    Map<Cell, Axis> digits = digits(runs);
    Backtracking<IntGrid> kakuro = search(runs, digits).map(solution -> draw(solution, digits));
    Budget budget = Budget.timeout(Duration.ofSeconds(10));
    System.out.println(kakuro.first(budget).orElseThrow().format().replace('0', '#'));
    System.out.println("solutions: " + kakuro.maxSolutions(2).count(budget));
  }
}
