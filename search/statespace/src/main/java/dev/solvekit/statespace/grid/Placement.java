package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.States;
import java.util.Arrays;
import java.util.List;

/** The test that all of some bodies, or any, have one of some anchors. It reads packed states. */
final class Placement implements Goal {
  private final Layout layout;
  private final Field[] fields;
  private final int[] sortedAnchors;
  private final boolean all;

  Placement(Layout layout, List<Body> bodies, int[] sortedAnchors, boolean all) {
    this.layout = layout;
    this.sortedAnchors = sortedAnchors;
    this.all = all;
    fields = new Field[bodies.size()];
    boolean[] named = new boolean[layout.bodies.length];
    for (int i = 0; i < fields.length; i++) {
      int slot = layout.slotOf(bodies.get(i));
      named[slot] = true;
      fields[i] = layout.fields[slot];
    }
    for (int slot = 0; slot < named.length; slot++) {
      checkArgument(
          named[slot] == named[layout.leaders[slot]],
          "%s is interchangeable with %s, so a condition must name both or neither",
          layout.bodies[slot],
          layout.bodies[layout.leaders[slot]]);
    }
  }

  @Override
  public boolean isMetBy(States states, int index) {
    if (fields.length == 1) {
      return isWanted(fields[0].read(states, index));
    }
    for (Field field : fields) {
      if (isWanted(field.read(states, index)) != all) {
        return !all;
      }
    }
    return all;
  }

  private boolean isWanted(int anchor) {
    return sortedAnchors.length == 1
        ? anchor == sortedAnchors[0]
        : Arrays.binarySearch(sortedAnchors, anchor) >= 0;
  }

  @Override
  public long estimate(States states, int index) {
    long total = all ? 0 : layout.sunk;
    for (Field field : fields) {
      int distance = distance(field.read(states, index));
      total = all ? total + distance : Math.min(total, distance);
    }
    return total;
  }

  /**
   * Returns the rows and columns to the nearest wanted anchor, or 1 if the body has yet to sink.
   */
  private int distance(int anchor) {
    int columns = layout.board.columns();
    int least = layout.sunk;
    for (int wanted : sortedAnchors) {
      int apart = Math.abs(wanted / columns - anchor / columns)
          + Math.abs(wanted % columns - anchor % columns);
      least = Math.min(least, wanted == layout.sunk ? Math.min(apart, 1) : apart);
    }
    return least;
  }
}
