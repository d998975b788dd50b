package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * What the engine is told of one body.
 *
 * @param home the anchor that the body is known by
 * @param shapes its cells as seen from the anchor, in reading order: one list, or one for each
 *     value of its number
 * @param values how many values its number has; 0 if it carries none
 * @param leader the first slot of its interchangeable bodies, whose slots are adjacent
 * @param dropped whether it was taken out of the level: it is sunk, and no condition sees it
 */
public record BodySpec(
    Cell home,
    List<List<Offset>> shapes,
    int values,
    MotionSet motions,
    int leader,
    boolean dropped) {
  @Override
  public String toString() {
    return "the body from " + home;
  }
}
