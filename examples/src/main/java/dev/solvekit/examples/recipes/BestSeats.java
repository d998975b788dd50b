package dev.solvekit.examples.recipes;

import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.grid.MazeStep;
import java.util.List;

/**
 * A walker starts on 'S' facing right, on a map with walls '#'. A step forward costs 1, and a
 * quarter turn 1000. How many cells lie on any cheapest route to 'E'? The answer is -1 if there is
 * no route.
 */
public final class BestSeats {
  private BestSeats() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    // The layer is the heading: up, down, left, right. Opposite ones differ in the low bit alone.
    int[] turns = {0, 2, 1, 1};
    return Maze.on(Board.of(grid.where("#")))
        .layers(4, MazeStep::index)
        .startLayers(3)
        .stepCost(step -> 1 + 1000 * turns[step.index() ^ step.layer()])
        .from(grid.cellOf('S'))
        .to(grid.cellOf('E'))
        .allCheapest()
        .map(routes -> routes.states().size())
        .orIfImpossible(-1);
  }
}
