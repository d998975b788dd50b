package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;

/** Offers the tilts of a occupancy, for bodies of any shape. Not thread-safe. */
final class TiltMoves {
  private final Occupancy occupancy;
  private final CompiledPuzzle puzzle;
  private final int[] after;
  private final boolean[] moving;
  private final int ways;

  TiltMoves(Occupancy occupancy) {
    this.occupancy = occupancy;
    puzzle = occupancy.puzzle;
    after = new int[puzzle.slots];
    moving = new boolean[after.length];
    int any = 0;
    for (MotionSet motion : puzzle.motions) {
      any |= motion.ways(Kind.TILT);
    }
    ways = any;
  }

  /** Needs the board bare, and leaves it so. */
  void offerTilts() {
    for (int left = ways; left != 0; left &= left - 1) {
      int way = Integer.numberOfTrailingZeros(left);
      slideInStep(way);
      occupancy.offerAll(after, MoveLabels.tilt(way, after.length));
    }
  }

  /** The bodies go a step at a time and together, as two may each be in the other's way. */
  private void slideInStep(int way) {
    System.arraycopy(occupancy.anchors, 0, after, 0, after.length);
    occupancy.placeAll(after);
    while (findMoving(way)) {
      occupancy.liftAll(after);
      for (int slot = 0; slot < after.length; slot++) {
        if (moving[slot]) {
          after[slot] = puzzle.settled(slot, after[slot] + puzzle.board.deltas[way]);
        }
      }
      occupancy.placeAll(after);
    }
    occupancy.liftAll(after);
  }

  /** Starts from all that the board lets go, and holds back those behind a body that stays. */
  private boolean findMoving(int way) {
    int count = 0;
    for (int slot = 0; slot < after.length; slot++) {
      moving[slot] = after[slot] != puzzle.sunk
          && DirectionBits.has(puzzle.motions[slot].ways(Kind.TILT), way)
          && DirectionBits.has(puzzle.footprints[slot].places[after[slot]], way);
      count += moving[slot] ? 1 : 0;
    }
    for (int before = -1; before != count; ) {
      before = count;
      for (int slot = 0; slot < after.length; slot++) {
        if (moving[slot] && isHeldBack(slot, way)) {
          moving[slot] = false;
          count--;
        }
      }
    }
    return count > 0;
  }

  private boolean isHeldBack(int slot, int way) {
    for (int offset : puzzle.footprints[slot].fronts[way]) {
      int ahead = occupancy.occupant(after[slot] + offset);
      if (ahead != Occupancy.NOBODY && !moving[ahead]) {
        return true;
      }
    }
    return false;
  }
}
