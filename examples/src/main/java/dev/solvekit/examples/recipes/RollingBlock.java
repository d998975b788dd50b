package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.AxisSpace;
import dev.solvekit.statespace.Route;
import java.util.List;

/**
 * A block of 1 x 1 x 2 stands upright on 'S', on a map of tiles with gaps '#'. It rolls over its
 * edges, and must lie wholly on tiles. After how few rolls can it stand upright on 'G'? The answer
 * is -1 if never.
 */
public final class RollingBlock {
  private RollingBlock() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map).pad(2, '#');
    BitGrid gaps = grid.where("#");
    // A state is the block's first cell and its pose: upright, along a row, or along a column.
    Axis cell = Axis.below(grid.cellCount()), pose = Axis.below(3);
    int down = grid.columns();
    int[] otherEnd = {0, 1, down};
    int[][] shifts = {{-2, 1, -2 * down, down}, {-1, 2, -down, down}, {-1, 1, -down, 2 * down}};
    int[][] poses = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}};
    return AxisSpace.over(cell, pose)
        .moves((at, next) -> {
          int from = at.get(cell), was = at.get(pose);
          for (int roll = 0; roll < 4; roll++) {
            int to = from + shifts[was][roll], now = poses[was][roll];
            if (!gaps.get(to) && !gaps.get(to + otherEnd[now])) {
              next.add(to, now);
            }
          }
        })
        .from(grid.indexOf(grid.cellOf('S')), 0)
        .toState(grid.indexOf(grid.cellOf('G')), 0)
        .shortest()
        .map(Route::length)
        .orIfImpossible(-1);
  }
}
