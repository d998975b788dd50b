package dev.solvekit.examples.recipes;

import dev.solvekit.core.CharGrid;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * On how many cells of a map with walls '#' can a walk of exactly {@code length} steps from 'S'
 * end? It may pass a cell again.
 */
public final class ExactSteps {
  private ExactSteps() {}

  public static long solve(List<String> map, int length) {
    CharGrid grid = CharGrid.copyOf(map);
    return Maze.on(Board.of(grid.where("#")))
        .from(grid.cellOf('S'))
        .afterExactly(length)
        .count();
  }
}
