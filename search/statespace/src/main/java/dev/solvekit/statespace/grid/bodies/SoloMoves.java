package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.LeapSquares;
import dev.solvekit.statespace.grid.bodies.MotionSet.Kind;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Offers the moves that one body makes by itself: every motion but the tilt. Not thread-safe. */
final class SoloMoves {
  private final Occupancy occupancy;
  private final CompiledPuzzle puzzle;
  private final SuccessorWriter writer;
  private final @Nullable MoveBuilder builder;
  private final @Nullable UserMoves userMoves;
  private final Memory memory;
  private final int slots;
  private final int[] deltas;

  /** By slot. */
  private final boolean[] dropsRepeats;

  private final boolean[] hasLeaps;

  /** The anchors that a roaming body has come to: in order, and as a flag for each cell. */
  private int[] roamed = {};

  private byte[] isRoamed = {};

  SoloMoves(
      Occupancy occupancy,
      SuccessorWriter writer,
      Function<MoveBuilder, UserMoves> users,
      boolean dropsRepeats,
      Memory memory) {
    this.occupancy = occupancy;
    this.writer = writer;
    this.memory = memory;
    puzzle = occupancy.puzzle;
    slots = puzzle.slots;
    deltas = puzzle.board.deltas;
    this.dropsRepeats = new boolean[slots];
    hasLeaps = new boolean[slots];
    boolean hasUserMotions = false;
    for (int slot = 0; slot < slots; slot++) {
      this.dropsRepeats[slot] = dropsRepeats && puzzle.bodies[slot].motions().mayRepeat();
      hasLeaps[slot] = puzzle.bodies[slot].motions().hasLeaps();
      hasUserMotions |= puzzle.bodies[slot].motions().hasUserMotions();
    }
    builder = hasUserMotions ? new MoveBuilder(occupancy, writer, memory) : null;
    userMoves = builder == null ? null : users.apply(builder);
  }

  /** Needs the board bare, and leaves it so. */
  void offerAll() {
    int[] position = occupancy.position;
    occupancy.placeAll(position);
    if (builder != null) {
      builder.startState();
    }
    for (int slot = 0; slot < slots; slot++) {
      if (position[slot] != puzzle.sunkAnchor) {
        writer.startBody(dropsRepeats[slot]);
        MotionSet motions = puzzle.bodies[slot].motions();
        if (motions.ways() != 0) {
          offerStepsAndSlides(slot, position[slot], motions);
        }
        if (hasLeaps[slot]) {
          offerLeaps(slot, position[slot], motions);
        }
        if (userMoves != null) {
          userMoves.offer(slot);
        }
      }
    }
    occupancy.liftAll(position);
  }

  private void offerStepsAndSlides(int slot, int anchor, MotionSet motion) {
    int exits = occupancy.footprints[slot].places[anchor];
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
  }

  private void offerLeaps(int slot, int anchor, MotionSet motion) {
    for (LeapSquares leap : motion.leaps()) {
      leap(slot, anchor, leap, /* captures= */ false);
    }
    for (LeapSquares leap : motion.captures()) {
      leap(slot, anchor, leap, /* captures= */ true);
    }
  }

  private void offerAt(int slot, int landing) {
    add(slot, landing, MoveLabels.to(slot, landing, slots));
    writer.finish(landing);
  }

  private int add(int slot, int landing, int label) {
    int index = writer.add(label);
    int anchor = occupancy.footprints[slot].settled(landing);
    puzzle.packing.write(writer.batch(), index, slot, anchor, occupancy.position);
    return index;
  }

  private void step(int slot, int from, int way) {
    if (occupancy.canStep(slot, from, way)) {
      offerAt(slot, from + deltas[way]);
    }
  }

  private void slide(int slot, int from, int way) {
    for (int anchor = from; occupancy.canStep(slot, anchor, way); ) {
      anchor += deltas[way];
      offerAt(slot, anchor);
    }
  }

  private void slideUntilBlocked(int slot, int from, int way) {
    int anchor = from;
    while (occupancy.canStep(slot, anchor, way)) {
      anchor += deltas[way];
    }
    if (anchor != from) {
      add(slot, anchor, MoveLabels.toward(slot, way, slots));
      writer.finish(anchor);
    }
  }

  /** A breadth-first search over the anchors that the body can step to. */
  private void roam(int slot, int from, int ways) {
    if (isRoamed.length == 0) {
      isRoamed = memory.bytes(puzzle.cellCount);
      roamed = memory.ints(puzzle.cellCount);
    }
    int count = 0;
    roamed[count++] = from;
    isRoamed[from] = 1;
    for (int done = 0; done < count; done++) {
      for (int left = ways; left != 0; left &= left - 1) {
        int way = Integer.numberOfTrailingZeros(left);
        int next = roamed[done] + deltas[way];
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
    BoardCells board = occupancy.board();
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
      int index = add(slot, landing, MoveLabels.to(slot, landing, slots));
      puzzle.packing.write(writer.batch(), index, victim, puzzle.sunkAnchor, occupancy.position);
      writer.finish(landing);
    }
  }
}
