package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * A map has open cells '.' and walls '#'. How few steps lead from its top left cell to its bottom
 * right one, if up to {@code breaks} of them may end on a wall? The answer is -1 if none do.
 */
public final class BreakWalls {
  private BreakWalls() {}

  public static long solve(List<String> map, int breaks) {
    BitGrid walls = CharGrid.copyOf(map).where("#");
    Cell goal = Cell.of(walls.rows() - 1, walls.columns() - 1);
    return Maze.on(Board.of(walls.rows(), walls.columns()))
        .layers(breaks + 1, step -> step.layer() + (walls.get(step.to()) ? 1 : 0))
        .from(Cell.of(0, 0))
        .to(goal)
        .guidedBy(goal::manhattanDistance)
        .shortest()
        .map(Route::length)
        .orIfImpossible(-1);
  }
}
