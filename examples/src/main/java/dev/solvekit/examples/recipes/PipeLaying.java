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
    char[][] cells = map.stream().map(String::toCharArray).toArray(char[][]::new);
    Axis row = Axis.below(cells.length);
    Axis column = Axis.below(cells[0].length);
    // The ways to have the head in a cell, pointing down (0), diagonally (1) or right (2).
    StateDp heads = StateDp.over(row, Axis.below(3), column).sweep();
    StateTable.OfLong ways = heads.longsModulo(1_000_000_007, (at, r, way, c) -> {
      if (c == 0 || cells[r][c] == '#') {
        return 0;
      } else if (way == 0) {
        return at.valueOr(r - 1, 0, c, 0) + at.valueOr(r - 1, 1, c, 0);
      } else if (way == 2) {
        return r + c == 1 ? 1 : at.value(r, 1, c - 1) + at.value(r, way, c - 1);
      } else if (r == 0 || cells[r - 1][c] == '#' || cells[r][c - 1] == '#') {
        return 0;
      }
      return at.value(r - 1, 0, c - 1) + at.value(r - 1, 1, c - 1) + at.value(r - 1, 2, c - 1);
    });
    return ways.where(row, row.max()).where(column, column.max()).sum();
  }
}
