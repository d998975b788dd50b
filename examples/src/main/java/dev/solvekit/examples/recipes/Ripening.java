package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.DistanceField;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * A map has unripe fruit '.', ripe fruit '*' and walls '#'. Each day the fruit beside a ripe one
 * ripens. After how many days is all of it ripe? The answer is -1 if some never is.
 */
public final class Ripening {
  private Ripening() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    BitGrid walls = grid.where("#");
    DistanceField days = Maze.on(Board.of(walls)).movesFrom(grid.cellsOf('*'));
    return days.reachedCount() + walls.count() < grid.cellCount()
        ? -1
        : days.maxDistance().orElse(0);
  }
}
