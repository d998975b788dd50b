package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.LeapSquares;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;

/**
 * Offers the moves that one body makes by itself, in a occupancy that is laid out. Not thread-safe.
 */
final class SoloMoves {
  private final Occupancy occupancy;
  private final CompiledPuzzle puzzle;
  private final BoardCells board;
  private final UserMoves userMoves;
  private final Memory memory;
  private final int slots;

  /** The anchors that a roaming body has come to: in order, and as a flag for each cell. */
  private int[] roamed = {};

  private byte[] isRoamed = {};

  SoloMoves(Occupancy occupancy, UserMoves userMoves, Memory memory) {
    this.userMoves = userMoves;
    this.occupancy = occupancy;
    this.memory = memory;
    puzzle = occupancy.puzzle;
    board = puzzle.board;
    slots = puzzle.slots;
  }

  void offerMoves(int slot) {
    MotionSet motion = puzzle.motions[slot];
    int anchor = occupancy.anchors[slot];
    int exits = puzzle.footprints[slot].places[anchor];
    for (int ways = motion.ways(Kind.STEP) & exits; ways != 0; ways &= ways - 1) {
      step(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    for (int ways = motion.ways(Kind.SLIDE) & exits; ways != 0; ways &= ways - 1) {
      slide(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    for (int ways = motion.ways(Kind.SLIDE_UNTIL_BLOCKED) & exits; ways != 0; ways &= ways - 1) {
      slideUntilBlocked(slot, anchor, Integer.numberOfTrailingZeros(ways));
    }
    if (motion.ways(Kind.ROAM) != 0) {
      roam(slot, anchor, motion.ways(Kind.ROAM));
    }
    if (motion.hasJumps()) {
      offerJumps(slot, anchor, motion);
    }
  }

  private void offerJumps(int slot, int anchor, MotionSet motion) {
    for (LeapSquares leap : motion.leaps()) {
      leap(slot, anchor, leap, /* captures= */ false);
    }
    for (LeapSquares leap : motion.captures()) {
      leap(slot, anchor, leap, /* captures= */ true);
    }
    if (motion.hasRules()) {
      userMoves.offer(slot);
    }
  }

  private int offerAt(int slot, int anchor) {
    return occupancy.offer(slot, anchor, MoveLabels.to(slot, anchor, slots));
  }

  private void step(int slot, int from, int way) {
    if (occupancy.canStep(slot, from, way)) {
      offerAt(slot, from + board.deltas[way]);
    }
  }

  private void slide(int slot, int from, int way) {
    for (int anchor = from; occupancy.canStep(slot, anchor, way); ) {
      anchor += board.deltas[way];
      offerAt(slot, anchor);
    }
  }

  private void slideUntilBlocked(int slot, int from, int way) {
    int anchor = from;
    while (occupancy.canStep(slot, anchor, way)) {
      anchor += board.deltas[way];
    }
    if (anchor != from) {
      occupancy.offer(slot, anchor, MoveLabels.toward(slot, way, slots));
    }
  }

  private void roam(int slot, int from, int ways) {
    if (isRoamed.length == 0) {
      isRoamed = memory.bytes(puzzle.sunk);
      roamed = memory.ints(puzzle.sunk);
    }
    int count = 0;
    roamed[count++] = from;
    isRoamed[from] = 1;
    for (int done = 0; done < count; done++) {
      for (int left = ways; left != 0; left &= left - 1) {
        int way = Integer.numberOfTrailingZeros(left);
        int next = roamed[done] + board.deltas[way];
        if (occupancy.canStep(slot, roamed[done], way) && isRoamed[next] == 0) {
          isRoamed[next] = 1;
          roamed[count++] = next;
          offerAt(slot, next);
        }
      }
    }
    for (int i = 0; i < count; i++) {
      isRoamed[roamed[i]] = 0;
    }
  }

  private void leap(int slot, int from, LeapSquares leap, boolean captures) {
    if (leap.fits(board, from / board.columns(), from % board.columns()) == 0
        || !leap.isOpen(board, from)) {
      return;
    }
    for (Offset pass : leap.passes) {
      if (occupancy.occupant(from + board.delta(pass)) != Occupancy.NOBODY) {
        return;
      }
    }
    int landing = from + board.delta(leap.landing);
    int victim = occupancy.occupant(landing);
    if (victim == Occupancy.NOBODY) {
      offerAt(slot, landing);
    } else if (captures) {
      occupancy.amend(offerAt(slot, landing), victim, puzzle.sunk);
    }
  }
}
