package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import dev.solvekit.dp.StateTable;
import java.util.List;

/**
 * On a map of open cells '.' and walls '#', a pipe covers the first two cells of the top row, both
 * open, and points right. A push moves its tail to its head, and its head one cell right, down or
 * diagonally down and right, which is how it then points; it may turn by at most 45 degrees. The
 * head must enter an open cell, and a diagonal push needs the cells right of and below the old head
 * open too. Returns how many sequences of pushes, the empty one included, leave the head on the
 * bottom right cell, modulo 1,000,000,007.
 */
public final class PipeLaying {
  private PipeLaying() {}

  public static long solve(List<String> map) {
    Axis row = Axis.below(map.size());
    Axis column = Axis.below(map.get(0).length());
    // The ways to have the head in a cell, pointing right (0), down (1) or diagonally (2).
    StateDp heads = StateDp.over(row, column, Axis.below(3)).sweep();
    StateTable.OfLong ways = heads.longsModulo(1_000_000_007, (at, r, c, way) -> {
      if (c == 0 || map.get(r).charAt(c) == '#') {
        return 0;
      } else if (way == 0) {
        return r == 0 && c == 1 ? 1 : at.value(r, c - 1, 0) + at.value(r, c - 1, 2);
      } else if (way == 1) {
        return at.valueOr(r - 1, c, 1, 0) + at.valueOr(r - 1, c, 2, 0);
      } else if (r == 0 || map.get(r - 1).charAt(c) == '#' || map.get(r).charAt(c - 1) == '#') {
        return 0;
      }
      return at.value(r - 1, c - 1, 0) + at.value(r - 1, c - 1, 1) + at.value(r - 1, c - 1, 2);
    });
    return ways.where(row, row.max()).where(column, column.max()).sum();
  }
}
