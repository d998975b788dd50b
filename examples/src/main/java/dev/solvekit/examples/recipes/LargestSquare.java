package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.OptionTable;
import dev.solvekit.dp.StateDp;

/**
 * In a grid of zeros and ones, find the largest square block of adjacent rows and adjacent columns
 * that holds only ones. Returns the length of its side, which is 0 if the grid holds only zeros.
 */
public final class LargestSquare {
  private LargestSquare() {}

  public static long solve(int[][] grid) {
    // The side of the largest square whose bottom right corner is in each cell.
    StateDp corners = StateDp.over(Axis.below(grid.length), Axis.below(grid[0].length));
    OptionTable sides = corners.sweep().minimize((at, row, column) -> {
      if (grid[row][column] == 0 || row == 0 || column == 0) {
        at.option(grid[row][column]);
      } else {
        at.option(1).plus(row - 1, column - 1);
        at.option(1).plus(row - 1, column);
        at.option(1).plus(row, column - 1);
      }
    });
    return sides.orElse(0).greatest().value();
  }
}
