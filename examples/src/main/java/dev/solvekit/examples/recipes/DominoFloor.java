package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import dev.solvekit.dp.StateMoves;
import java.util.List;

/**
 * A map at most 14 columns wide has floor cells '.' and holes '#'. A domino covers two floor cells
 * that share a side. Returns in how many ways dominoes can cover every floor cell exactly once,
 * modulo 1,000,000,007. A map without floor has one way.
 */
public final class DominoFloor {
  private DominoFloor() {}

  public static long solve(List<String> map) {
    int columns = map.get(0).length();
    String cells = String.join("", map) + "#";
    // Bit k of a profile says that the k-th cell from this one, in reading order, is covered.
    StateDp profiles = StateDp.over(Axis.below(cells.length()), Axis.subsetsOf(columns));
    StateMoves lay = profiles.sweep().moves((next, cell, profile) -> {
      boolean isFloor = cells.charAt(cell) == '.';
      if (isFloor == ((profile & 1) == 1)) {
        next.add(cell + 1, profile >> 1);
      } else if (isFloor) {
        next.add(cell + 1, (profile | 1 << columns) >> 1);
        if ((cell + 1) % columns != 0 && (profile & 2) == 0) {
          next.add(cell + 1, (profile | 2) >> 1);
        }
      }
    });
    return lay.from(0, 0).countsModulo(1_000_000_007).get(cells.length() - 1, 0);
  }
}
