package dev.solvekit.examples.recipes;

import static java.lang.Math.min;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import dev.solvekit.dp.StateTable;

/**
 * In a grid of zeros and ones, find the largest square block of adjacent rows and adjacent columns
 * that holds only ones. Returns the length of its side, which is 0 if the grid holds only zeros.
 */
public final class LargestSquare {
  private LargestSquare() {}

  public static long solve(int[][] grid) {
    StateDp corners =
        StateDp.over(Axis.below(grid.length), Axis.below(grid[0].length)).sweep();
    StateTable.OfLong sides = corners.longs((at, row, column) -> {
      int above =
          min((int) at.valueOr(row - 1, column, 0), (int) at.valueOr(row - 1, column - 1, 0));
      return (1L + min(above, (int) at.valueOr(row, column - 1, 0))) & -grid[row][column];
    });
    return sides.greatest().value();
  }
}
