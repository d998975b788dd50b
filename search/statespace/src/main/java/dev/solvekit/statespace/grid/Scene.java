package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/** One state laid out on the board, from which motions offer its successors. Not thread-safe. */
final class Scene {
  static final int NOBODY = -1;

  final Layout layout;

  /** By slot. */
  final int[] anchors;

  /** By cell: the slot of the body that covers it, plus one. The sunk anchor has a spare. */
  private final short[] occupants;

  private final long[] words;
  private final StateBatch out;

  Scene(Layout layout, StateBatch out, Memory memory) {
    this.layout = layout;
    this.out = out;
    anchors = new int[layout.bodies.length];
    occupants = memory.allocate(layout.sunk + 1L, Short.BYTES, short[]::new);
    words = new long[layout.width];
  }

  /** Reads a state, but leaves the board bare. */
  void read(States states, int index) {
    for (int word = 0; word < words.length; word++) {
      words[word] = states.word(index, word);
    }
    for (int slot = 0; slot < anchors.length; slot++) {
      Field field = layout.fields[slot];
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
    int[] offsets = layout.shapes[slot].offsets;
    setOccupant(anchor, occupant);
    if (offsets.length > 1 && anchor != layout.sunk) {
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
    Shape shape = layout.shapes[slot];
    if (!Ways.has(shape.places[anchor], way)) {
      return false;
    }
    if (shape.offsets.length == 1) {
      return isFreeFor(slot, anchor + layout.board.deltas[way]);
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
    amend(index, slot, layout.settled(slot, anchor));
    return index;
  }

  /** Changes where one more body is in a state that was offered. */
  void amend(int index, int slot, int anchor) {
    layout.write(out, index, slot, anchor);
  }

  /** Offers the state with the bodies at {@code settled} anchors. */
  void offerAll(int[] settled, int label) {
    layout.add(settled, label, /* cost= */ 1, out);
  }
}
