package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.DirectionBits;
import java.util.Arrays;

/** One state laid out on the board, from which motions offer its successors. Not thread-safe. */
public final class Occupancy {
  static final int NOBODY = -1;

  final CompiledPuzzle puzzle;

  /** By slot. */
  public final int[] anchors;

  /** By cell: the slot of the body that covers it, plus one. The sunk anchor has a spare. */
  private final short[] occupants;

  private final long[] words;
  private final StateBatch out;

  Occupancy(CompiledPuzzle puzzle, StateBatch out, Memory memory) {
    this.puzzle = puzzle;
    this.out = out;
    anchors = new int[puzzle.slots];
    occupants = memory.allocate(puzzle.sunk + 1L, Short.BYTES, short[]::new);
    words = new long[puzzle.packing.width];
  }

  /** Reads a state, but leaves the board bare. */
  void read(States states, int index) {
    for (int word = 0; word < words.length; word++) {
      words[word] = states.word(index, word);
    }
    for (int slot = 0; slot < anchors.length; slot++) {
      AnchorBits field = puzzle.packing.fields[slot];
      anchors[slot] = field.read(words[field.word]);
    }
  }

  void place(int slot, int anchor) {
    paint(slot, anchor, slot);
  }

  void lift(int slot, int anchor) {
    paint(slot, anchor, NOBODY);
  }

  void placeAll(int[] at) {
    for (int slot = 0; slot < at.length; slot++) {
      place(slot, at[slot]);
    }
  }

  void liftAll(int[] at) {
    for (int slot = 0; slot < at.length; slot++) {
      lift(slot, at[slot]);
    }
  }

  private void paint(int slot, int anchor, int occupant) {
    int[] offsets = puzzle.footprints[slot].offsets;
    setOccupant(anchor, occupant);
    if (offsets.length > 1 && anchor != puzzle.sunk) {
      for (int i = 1; i < offsets.length; i++) {
        setOccupant(anchor + offsets[i], occupant);
      }
    }
  }

  private void setOccupant(int cell, int slot) {
    occupants[cell] = (short) (slot + 1);
  }

  /** Returns the slot of the body on a cell, or {@link #NOBODY}. */
  int occupant(int cell) {
    return occupants[cell] - 1;
  }

  /**
   * Returns whether a cell is bare but for the body in {@code slot}, which makes way for itself.
   */
  boolean isFreeFor(int slot, int cell) {
    return occupant(cell) == NOBODY || occupant(cell) == slot;
  }

  /** Returns whether a body, were it at {@code anchor}, could take one step. */
  boolean canStep(int slot, int anchor, int way) {
    Footprint shape = puzzle.footprints[slot];
    if (!DirectionBits.has(shape.places[anchor], way)) {
      return false;
    }
    if (shape.offsets.length == 1) {
      return isFreeFor(slot, anchor + puzzle.board.deltas[way]);
    }
    for (int offset : shape.fronts[way]) {
      if (!isFreeFor(slot, anchor + offset)) {
        return false;
      }
    }
    return true;
  }

  /** Offers the state with one body at {@code anchor}, and returns its index in the batch. */
  int offer(int slot, int anchor, int label) {
    int index = out.add(words[0], label, 1);
    for (int word = 1; word < words.length; word++) {
      out.setWord(index, word, words[word]);
    }
    amend(index, slot, puzzle.settled(slot, anchor));
    return index;
  }

  /** Changes where one more body is in a state that was offered. */
  void amend(int index, int slot, int anchor) {
    puzzle.packing.write(out, index, slot, anchor);
  }

  /** Offers the state with the bodies at {@code settled} anchors. */
  void offerAll(int[] settled, int label) {
    puzzle.packing.add(settled, label, /* cost= */ 1, out);
  }

  /** Offers the state with all bodies at {@code next}, as a move of the one in {@code slot}. */
  public void offerFromRule(int slot, int[] next) {
    if (Arrays.equals(next, anchors)) {
      return;
    }
    int[] settled = new int[anchors.length];
    Arrays.setAll(settled, each -> puzzle.settled(each, next[each]));
    liftAll(anchors);
    for (int each = 0; each < anchors.length; each++) {
      checkRoom(each, settled[each]);
      place(each, settled[each]);
    }
    liftAll(settled);
    placeAll(anchors);
    offerAll(settled, MoveLabels.to(slot, next[slot], anchors.length));
  }

  private void checkRoom(int slot, int anchor) {
    for (int offset : puzzle.footprints[slot].offsets) {
      if (anchor != puzzle.sunk && !isFreeFor(slot, anchor + offset)) {
        throw new IllegalArgumentException(
            "a rule put two bodies on " + puzzle.board.cellAt(anchor + offset));
      }
    }
  }
}
