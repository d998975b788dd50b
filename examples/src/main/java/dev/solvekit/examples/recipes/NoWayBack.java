package dev.solvekit.examples.recipes;

import static java.lang.Math.max;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import dev.solvekit.dp.StateTable;

/**
 * A route crosses a grid of at most 10^7 values, each from -100 to 100, from the top left cell to
 * the bottom right one. It steps left, right or down, and never visits a cell twice. Returns the
 * greatest sum of the values on a route, both ends included; the sum may be negative.
 */
public final class NoWayBack {
  private NoWayBack() {}

  public static long solve(int[][] values) {
    int last = values[0].length - 1;
    // Each row is crossed leftwards in pass 0 and rightwards in pass 1; k counts along the pass.
    StateDp passes = StateDp.over(Axis.below(values.length), Axis.below(2), Axis.below(last + 1));
    StateTable.OfLong best = passes.sweep().longs((at, row, pass, k) -> {
      int column = k + (1 - pass) * (last - 2 * k);
      int none = row + column == 0 ? 0 : -2_000_000_000;
      int above = (int) at.valueOr(row - 1, pass, k, none);
      int turned = (int) at.valueOr(row - 1, 1 - pass, last - k, above);
      int behind = (int) at.valueOr(row, pass, k - 1, above);
      return (long) values[row][column] + max(max(above, turned), behind);
    });
    return best.get(values.length - 1, 1, last);
  }
}
