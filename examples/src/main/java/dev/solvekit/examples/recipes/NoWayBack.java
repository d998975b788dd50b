package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.OptionTable;
import dev.solvekit.dp.StateDp;

/**
 * A route crosses a grid of at most 10^7 values, each from -100 to 100, from the top left cell to
 * the bottom right one. It steps left, right or down, and never visits a cell twice. Returns the
 * greatest sum of the values on a route, both ends included; the sum may be negative.
 */
public final class NoWayBack {
  private NoWayBack() {}

  public static long solve(int[][] values) {
    int last = values[0].length - 1;
    // A route crosses a row rightwards (way 0) or leftwards (1); k counts the cells in that way.
    StateDp cells = StateDp.over(Axis.below(values.length), Axis.below(2), Axis.between(0, last));
    OptionTable best = cells.sweep().maximize((at, row, way, k) -> {
      int column = way == 0 ? k : last - k;
      if (row == 0 && column == 0) {
        at.option(values[0][0]);
      }
      at.option(values[row][column]).plus(row - 1, way, k);
      at.option(values[row][column]).plus(row - 1, 1 - way, last - k);
      at.option(values[row][column]).plus(row, way, k - 1);
    });
    return best.get(values.length - 1, 0, last).orElseThrow();
  }
}
