package dev.solvekit.examples;

import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Solves a Sudoku in which the digits rise along each thermometer, from its bulb. */
public final class ThermometerSudoku {
  /** Each bulb, and the steps of its tube. */
  private static final Map<Cell, String> THERMOMETERS = new TreeMap<>(Map.of(
      Cell.of(1, 6), "LULDL",
      Cell.of(0, 3), "LDLD",
      Cell.of(6, 0), "RDRD",
      Cell.of(5, 7), "ULDD",
      Cell.of(5, 5), "DLDR",
      Cell.of(4, 2), "LUR",
      Cell.of(3, 8), "ULD",
      Cell.of(0, 1), "LDD"));

  private static final IntGrid GIVENS = CharGrid.parse("""
      200060000
      000000000
      090000000
      000030100
      700000000
      000400007
      000000000
      000000000
      000700403""").digits();

  private ThermometerSudoku() {}

  public static void main(String[] arguments) {
    List<Axis> digits = Constraints.variables(81, 1, 9);
    Function<Cell, Axis> digitAt = cell -> digits.get(GIVENS.indexOf(cell));
    Constraints model = Constraints.over(digits);
    for (List<Cell> unit : SudokuLayout.classic().units()) {
      model = model.allDifferent(unit.stream().map(digitAt).toList());
    }
    for (Cell given : GIVENS.where(digit -> digit > 0).cells()) {
      model = model.equal(digitAt.apply(given), GIVENS.get(given));
    }
    for (Map.Entry<Cell, String> thermometer : THERMOMETERS.entrySet()) {
      Cell cell = thermometer.getKey();
      for (char step : thermometer.getValue().toCharArray()) {
        Cell next = cell.plus(Direction.parse(String.valueOf(step)));
        model = model.less(digitAt.apply(cell), digitAt.apply(next));
        cell = next;
      }
    }

    Backtracking<IntGrid> search =
        model.search().map(solution -> IntGrid.copyOf(9, 9, solution.toArray()));
    System.out.println(search.first().orElseThrow().format());
    System.out.println("solutions: " + search.maxSolutions(2).count());
  }
}
