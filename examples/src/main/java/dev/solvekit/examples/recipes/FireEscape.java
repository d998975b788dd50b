package dev.solvekit.examples.recipes;

import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.DistanceField;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.grid.MazeState;
import java.util.List;

/**
 * A map has walls '#', fires '*' and a walker '@'. Each minute the fires spread by a cell, and then
 * the walker steps to a cell that is not burning. In how few minutes can the walker be off the map?
 * The answer is -1 if never.
 */
public final class FireEscape {
  private FireEscape() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    Maze maze = Maze.on(Board.of(grid.where("#")));
    DistanceField fire = maze.movesFrom(grid.cellsOf('*'));
    return maze.whereStep(
            step -> step.moves() < fire.distanceOr(step.toRow(), step.toColumn(), Long.MAX_VALUE))
        .from(grid.cellOf('@'))
        .to(MazeState::isOnEdge)
        .shortest()
        .solution()
        .map(route -> route.length() + 1)
        .orElse(-1);
  }
}
