package dev.solvekit.examples.recipes;

import dev.solvekit.core.CharGrid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import java.util.List;

/**
 * A map has walls '#', a start '@', exits '$', keys 'a' to 'f' and their doors 'A' to 'F'. A key
 * that is stepped on is kept. How few steps lead to an exit? The answer is -1 if none do.
 */
public final class KeysAndDoors {
  private KeysAndDoors() {}

  public static long solve(List<String> map) {
    CharGrid grid = CharGrid.copyOf(map);
    IntGrid keys = grid.map(symbol -> symbol >= 'a' ? 1 << (symbol - 'a') : 0);
    IntGrid doors = grid.map(symbol -> symbol >= 'A' && symbol <= 'F' ? 1 << (symbol - 'A') : 0);
    return Maze.on(Board.of(grid.where("#")))
        .layers(64, step -> step.layer() | keys.get(step.to()))
        .whereStep(step -> (doors.get(step.to()) & ~step.layer()) == 0)
        .from(grid.cellOf('@'))
        .to(grid.cellsOf('$'))
        .shortest()
        .map(Route::length)
        .orIfImpossible(-1);
  }
}
