package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * A body as the engine reads it.
 *
 * @param anchor where it starts
 * @param offsets its cells as seen from the anchor, in reading order
 */
public record BodyShape(Cell anchor, List<Offset> offsets) {
  @Override
  public String toString() {
    return "the body from " + anchor;
  }
}
