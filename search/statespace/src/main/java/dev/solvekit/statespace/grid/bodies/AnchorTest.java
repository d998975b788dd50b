package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.States;
import java.util.Arrays;

/** The test that all of some bodies, or any, have one of some anchors. It reads packed states. */
public final class AnchorTest implements Goal {
  private final CompiledPuzzle puzzle;
  private final AnchorBits[] fields;
  private final int[] sortedAnchors;
  private final boolean all;

  public AnchorTest(CompiledPuzzle puzzle, int[] slots, int[] sortedAnchors, boolean all) {
    this.puzzle = puzzle;
    this.sortedAnchors = sortedAnchors;
    fields = puzzle.fieldsOf(slots);
    // A test whose bodies were all dropped is never met.
    this.all = all && (fields.length > 0 || slots.length == 0);
  }

  @Override
  public boolean isMetBy(States states, int index) {
    for (AnchorBits field : fields) {
      if (isWanted(field.read(states, index)) != all) {
        return !all;
      }
    }
    return all;
  }

  @Override
  public int firstMet(States states, int from, int to) {
    if (fields.length != 1 || sortedAnchors.length != 1) {
      return Goal.super.firstMet(states, from, to);
    }
    AnchorBits field = fields[0];
    int wanted = sortedAnchors[0];
    int index = from;
    while (index < to && field.read(states, index) != wanted) {
      index++;
    }
    return index;
  }

  private boolean isWanted(int anchor) {
    return sortedAnchors.length == 1
        ? anchor == sortedAnchors[0]
        : Arrays.binarySearch(sortedAnchors, anchor) >= 0;
  }

  @Override
  public long estimate(States states, int index) {
    long total = all ? 0 : puzzle.cellCount;
    for (AnchorBits field : fields) {
      int distance = distance(field.read(states, index));
      total = all ? total + distance : Math.min(total, distance);
    }
    return total;
  }

  /**
   * Returns the rows and columns to the nearest wanted anchor, or 1 if the body has yet to sink.
   */
  private int distance(int anchor) {
    int columns = puzzle.board.columns();
    int least = puzzle.cellCount;
    for (int wanted : sortedAnchors) {
      int apart = Math.abs(wanted / columns - anchor / columns)
          + Math.abs(wanted % columns - anchor % columns);
      least = Math.min(least, wanted == puzzle.sunkAnchor ? Math.min(apart, 1) : apart);
    }
    return least;
  }
}
