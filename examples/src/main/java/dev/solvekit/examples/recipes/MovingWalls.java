package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * A walker starts on the bottom left cell of a map with walls '#'. In each turn it waits or steps
 * to a cell with no wall; then all walls move down a row, the bottom ones to the top, and none may
 * land on it. After how few turns can it be on the top right cell? The answer is -1 if never.
 */
public final class MovingWalls {
  private MovingWalls() {}

  public static long solve(List<String> map) {
    BitGrid walls = CharGrid.copyOf(map).where("#");
    int rows = walls.rows();
    // The layer is how far the walls have moved, and this is the map twice, one above the other.
    BitGrid hit = BitGrid.generate(
        2 * rows,
        walls.columns(),
        (row, column) ->
            walls.get(row % rows, column) || walls.get((row + rows - 1) % rows, column));
    Cell goal = Cell.of(0, walls.columns() - 1);
    return Maze.on(Board.of(rows, walls.columns()))
        .waiting()
        .layers(rows, step -> (step.layer() + 1) % rows)
        .whereStep(step -> !hit.get(step.toRow() + rows - step.layer(), step.toColumn()))
        .from(Cell.of(rows - 1, 0))
        .to(goal)
        .guidedBy(goal::manhattanDistance)
        .shortest()
        .map(Route::length)
        .orIfImpossible(-1);
  }
}
