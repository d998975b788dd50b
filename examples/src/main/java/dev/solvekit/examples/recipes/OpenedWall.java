package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Components;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * A map has open cells '.' and walls '#'. If one wall alone were opened, it would lie in a region
 * of some size. What is the sum of these sizes over all walls?
 */
public final class OpenedWall {
  private OpenedWall() {}

  public static long solve(List<String> map) {
    BitGrid walls = CharGrid.copyOf(map).where("#");
    Components rooms = Components.of(walls.complement(), Offset.ORTHOGONAL);
    return walls.cells().stream()
        .mapToLong(wall -> 1 + rooms.sizeAround(wall.row(), wall.column()))
        .sum();
  }
}
