package dev.solvekit.statespace.grid;

import com.google.common.collect.ImmutableSet;
import java.util.Set;

/**
 * Where a puzzle starts, if that is not as its bodies were given. Bodies and numbers that are added
 * later start as they are given. Immutable.
 */
final class PuzzleStart {
  static final PuzzleStart AS_GIVEN = new PuzzleStart(new int[0], 0, Set.of());

  private final int[] position;
  private final int slots;

  /** The bodies that a level does without. They are sunk, and conditions pass over them. */
  private final Set<Body> dropped;

  private PuzzleStart(int[] position, int slots, Set<Body> dropped) {
    this.position = position;
    this.slots = slots;
    this.dropped = dropped;
  }

  Set<Body> dropped() {
    return dropped;
  }

  PuzzleStart movedTo(Arrangement start) {
    return new PuzzleStart(start.settledPosition(), start.decoder.bodies.length, dropped);
  }

  PuzzleStart without(Body body) {
    return new PuzzleStart(
        position, slots, ImmutableSet.<Body>builder().addAll(dropped).add(body).build());
  }

  int[] positionIn(PuzzleBodies puzzle) {
    int[] start = puzzle.givenStart();
    int count = puzzle.bodies().length;
    System.arraycopy(position, 0, start, 0, slots);
    if (position.length > slots) {
      System.arraycopy(position, slots, start, count, slots);
      System.arraycopy(position, 2 * slots, start, 2 * count, position.length - 2 * slots);
    }
    for (Body body : dropped) {
      start[puzzle.slotOf(body)] = puzzle.board.layout.cells.length;
    }
    return start;
  }
}
