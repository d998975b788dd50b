package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;

/**
 * Offers the tilts of a position, for bodies of any shape. All bodies that can go take one step
 * together, again and again, so a tilt costs the bodies times the longest slide. Not thread-safe.
 */
final class TiltMoves {
  private final Occupancy occupancy;
  private final CompiledPuzzle puzzle;
  private final StateBatch out;
  private final int[] after;
  private final boolean[] moving;
  private final int ways;

  TiltMoves(Occupancy occupancy, StateBatch out) {
    this.out = out;
    this.occupancy = occupancy;
    puzzle = occupancy.puzzle;
    after = puzzle.start.clone();
    moving = new boolean[puzzle.slots];
    int any = 0;
    for (BodySpec body : puzzle.bodies) {
      any |= body.motions().ways(Kind.TILT);
    }
    ways = any;
  }

  /** Needs the board bare, and leaves it so. */
  void offerAll() {
    for (int left = ways; left != 0; left &= left - 1) {
      int way = Integer.numberOfTrailingZeros(left);
      slideInStep(way);
      puzzle.packing.add(after, MoveLabels.tilt(way, puzzle.slots), /* cost= */ 1, out);
    }
  }

  /** The bodies go a step at a time and together, as two may each be in the other's way. */
  private void slideInStep(int way) {
    System.arraycopy(occupancy.position, 0, after, 0, after.length);
    occupancy.placeAll(after);
    while (findMoving(way)) {
      occupancy.liftAll(after);
      for (int slot = 0; slot < puzzle.slots; slot++) {
        if (moving[slot]) {
          after[slot] = occupancy.footprints[slot].settled(after[slot] + puzzle.board.deltas[way]);
        }
      }
      occupancy.placeAll(after);
    }
    occupancy.liftAll(after);
  }

  /** Starts from all that the board lets go, and holds back those behind a body that stays. */
  private boolean findMoving(int way) {
    int count = 0;
    for (int slot = 0; slot < puzzle.slots; slot++) {
      moving[slot] = after[slot] != puzzle.sunkAnchor
          && DirectionBits.has(puzzle.bodies[slot].motions().ways(Kind.TILT), way)
          && DirectionBits.has(occupancy.footprints[slot].places[after[slot]], way);
      count += moving[slot] ? 1 : 0;
    }
    for (int before = -1; before != count; ) {
      before = count;
      for (int slot = 0; slot < puzzle.slots; slot++) {
        if (moving[slot] && isHeldBack(slot, way)) {
          moving[slot] = false;
          count--;
        }
      }
    }
    return count > 0;
  }

  private boolean isHeldBack(int slot, int way) {
    for (int offset : occupancy.footprints[slot].fronts[way]) {
      int ahead = occupancy.occupant(after[slot] + offset);
      if (ahead != Occupancy.NOBODY && !moving[ahead]) {
        return true;
      }
    }
    return false;
  }
}
