package dev.solvekit.examples.recipes;

import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.DistanceField;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * A map has walls '#', fires '*' and a walker '@'. Each minute the fires spread by a cell, and then
 * the walker steps to a cell that is not burning. In how few minutes can the walker be off the map?
 * The answer is -1 if never.
 */
public final class FireEscape {
  private static final long NEVER = Long.MAX_VALUE;

  private FireEscape() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    Maze maze = Maze.on(Board.of(grid.where("#")));
    DistanceField fire = maze.movesFrom(grid.cellsOf('*'));
    DistanceField walker = maze.movesFrom(grid.cellsOf('@'));
    // A fire that catches the walker on its way is at the edge no later than it.
    return grid.edgeCells().stream()
        .filter(cell -> walker.distanceOr(cell, NEVER) < fire.distanceOr(cell, NEVER))
        .mapToLong(cell -> walker.distanceOr(cell, NEVER) + 1)
        .min()
        .orElse(-1);
  }
}
