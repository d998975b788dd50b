package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;

/** One position laid out on the board: which body covers each cell. Not thread-safe. */
public final class Occupancy {
  public static final int NOBODY = -1;

  public final int[] position;
  final CompiledPuzzle puzzle;

  /** By slot, for this position. */
  final Footprint[] footprints;

  /** By cell: the slot of the body that covers it, plus one. The sunk anchor has a spare. */
  private final short[] occupants;

  private BoardCells board;
  private boolean hasOnlySingleCells;

  Occupancy(CompiledPuzzle puzzle, Memory memory) {
    this.puzzle = puzzle;
    position = puzzle.start.clone();
    footprints = new Footprint[puzzle.slots];
    occupants = memory.allocate(puzzle.sunkAnchor + 1L, Short.BYTES, short[]::new);
    board = puzzle.board;
    pickTables();
  }

  /** Reads a state, but leaves the board bare. */
  void read(States states, int index) {
    puzzle.packing.unpack(states, index, position);
    if (puzzle.hasNumbers) {
      pickTables();
    }
  }

  private void pickTables() {
    board = puzzle.boardSpec.boards().get(puzzle.boardIndex(position));
    hasOnlySingleCells = true;
    for (int slot = 0; slot < footprints.length; slot++) {
      footprints[slot] = puzzle.footprint(slot, position);
      hasOnlySingleCells &= footprints[slot].offsets.length == 1;
    }
  }

  /** Returns the board of this position. */
  public BoardCells board() {
    return board;
  }

  void placeAll(int[] anchors) {
    for (int slot = 0; slot < footprints.length; slot++) {
      mark(slot, anchors[slot], (short) (slot + 1));
    }
  }

  void liftAll(int[] anchors) {
    for (int slot = 0; slot < footprints.length; slot++) {
      mark(slot, anchors[slot], (short) 0);
    }
  }

  private void mark(int slot, int anchor, short entry) {
    if (hasOnlySingleCells || footprints[slot].offsets.length == 1 || anchor == puzzle.sunkAnchor) {
      occupants[anchor] = entry;
      return;
    }
    for (int offset : footprints[slot].offsets) {
      occupants[anchor + offset] = entry;
    }
  }

  /** Returns the slot of the body on a cell, or {@link #NOBODY}. */
  public int occupant(int cell) {
    return occupants[cell] - 1;
  }

  /** Returns whether a body, were it at {@code anchor}, could take one step. */
  boolean canStep(int slot, int anchor, int way) {
    Footprint footprint = footprints[slot];
    if (!DirectionBits.has(footprint.places[anchor], way)) {
      return false;
    }
    if (footprint.offsets.length == 1) {
      return isFreeFor(slot, anchor + board.deltas[way]);
    }
    for (int offset : footprint.fronts[way]) {
      if (!isFreeFor(slot, anchor + offset)) {
        return false;
      }
    }
    return true;
  }

  /** A body is never in its own way, as it leaves the cells that it covers. */
  private boolean isFreeFor(int slot, int cell) {
    return occupant(cell) == NOBODY || occupant(cell) == slot;
  }
}
