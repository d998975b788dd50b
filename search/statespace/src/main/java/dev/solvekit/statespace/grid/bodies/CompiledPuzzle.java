package dev.solvekit.statespace.grid.bodies;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.statespace.grid.board.BoardCells;

/** A puzzle's board, bodies and motions as tables by slot. Never written to. */
public final class CompiledPuzzle {
  public final BoardCells board;
  public final int slots;

  /** The anchor of a sunk body: one past the last cell. */
  public final int sunk;

  public final Footprint[] footprints;
  public final StatePacking packing;
  final BodyShape[] bodies;
  final MotionSet[] motions;

  /** For each slot, the first slot of its interchangeable bodies, whose slots are adjacent. */
  final int[] leaders;

  public CompiledPuzzle(BoardCells board, BodyShape[] bodies, int[] leaders, MotionSet[] motions) {
    this.board = board;
    this.bodies = bodies;
    this.leaders = leaders;
    this.motions = motions;
    slots = bodies.length;
    sunk = board.cells.length;
    footprints = new Footprint[slots];
    for (int slot = 0; slot < slots; slot++) {
      footprints[slot] = footprintOf(slot);
      checkArgument(
          footprints[slot].fitsAt(start(slot)), "%s is on a wall or across a fence", bodies[slot]);
      checkArgument(!footprints[slot].sinksAt(start(slot)), "%s starts in a hole", bodies[slot]);
    }
    packing = new StatePacking(this);
  }

  private Footprint footprintOf(int slot) {
    for (int earlier = 0; earlier < slot; earlier++) {
      if (bodies[earlier].offsets().equals(bodies[slot].offsets())) {
        return footprints[earlier];
      }
    }
    return new Footprint(board, bodies[slot].offsets());
  }

  boolean isInterchangeable(int slot) {
    return leaders[slot] != slot || (slot + 1 < leaders.length && leaders[slot + 1] == slot);
  }

  int start(int slot) {
    return board.indexOf(bodies[slot].anchor());
  }

  /** Returns the anchor that a body has once it has come to {@code anchor}. */
  int settled(int slot, int anchor) {
    return anchor == sunk || footprints[slot].sinksAt(anchor) ? sunk : anchor;
  }
}
