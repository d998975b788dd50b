package dev.solvekit.backtracking.sudoku.solve;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.Backtracking;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.backtracking.sudoku.logic.Units;
import dev.solvekit.core.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Any layout as {@link Constraints}, for a grid with few digits. There an early guess can be wrong
 * in a way that shows only far below, which exact cover takes millions of nodes to leave, and
 * restarts a few hundred.
 */
final class SudokuConstraints {
  /** Smaller grids have no room for such a mistake. */
  private static final int MIN_SIZE = 7;

  private SudokuConstraints() {}

  /** Returns whether the grid is large enough, under a quarter filled, and irregular. */
  static boolean suits(Puzzle puzzle) {
    long filled =
        Bytes.asList(puzzle.digits()).stream().filter(digit -> digit != 0).count();
    return puzzle.units().size() >= MIN_SIZE
        && 4 * filled < puzzle.digits().length
        && !IntStream.range(0, puzzle.units().count())
            .allMatch(
                unit -> isRectangle(puzzle.units().cellsOf(unit), puzzle.units().size()));
  }

  private static boolean isRectangle(int[] cells, int size) {
    int rows = 0;
    int columns = 0;
    for (int cell : cells) {
      rows |= 1 << (cell / size);
      columns |= 1 << (cell % size);
    }
    return Integer.bitCount(rows) * Integer.bitCount(columns) == cells.length;
  }

  static Backtracking<byte[]> search(Puzzle puzzle) {
    return Backtracking.lazily(() -> state(puzzle.units(), puzzle.digits()));
  }

  private static Backtracking<byte[]> state(Units units, byte[] givens) {
    List<Axis> digits = Constraints.variables(givens.length, 1, units.size());
    Constraints model = Constraints.over(digits);
    for (int unit = 0; unit < units.count(); unit++) {
      model = model.allDifferent(
          Arrays.stream(units.cellsOf(unit)).mapToObj(digits::get).toList());
    }
    for (int cell = 0; cell < givens.length; cell++) {
      model = givens[cell] == 0 ? model : model.equal(digits.get(cell), givens[cell]);
    }
    return model.search().map(solution -> Bytes.toArray(Ints.asList(solution.toArray())));
  }
}
