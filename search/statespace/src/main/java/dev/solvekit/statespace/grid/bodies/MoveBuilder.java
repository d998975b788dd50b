package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.StateBatch;

/**
 * Gathers the changes that a function of the user's makes to a position, checks that the bodies
 * still fit, and writes the result. The work is in proportion to the bodies that changed. Not
 * thread-safe.
 */
public final class MoveBuilder {
  /** What {@link #clash} gives if no two bodies met. */
  public static final int NO_CELL = -1;

  public final Occupancy occupancy;
  private final CompiledPuzzle puzzle;
  private final SuccessorWriter writer;

  /** The position with the changes so far. */
  private final int[] next;

  /** The slots that were changed. Those of the board's numbers follow the bodies'. */
  private final int[] changed;

  private final boolean[] isChanged;
  private int changes;
  private boolean cancelled;

  /** By cell: the last {@link #attempt} in which a changed body took it. */
  private final long[] takenIn;

  private long attempt;
  private int clash = NO_CELL;

  MoveBuilder(Occupancy occupancy, SuccessorWriter writer, Memory memory) {
    this.occupancy = occupancy;
    this.writer = writer;
    puzzle = occupancy.puzzle;
    next = occupancy.position.clone();
    changed = new int[puzzle.packing.fields.length];
    isChanged = new boolean[changed.length];
    takenIn = memory.longs(puzzle.cellCount);
  }

  /** Starts from the position that the occupancy has now. */
  void startState() {
    System.arraycopy(occupancy.position, 0, next, 0, next.length);
  }

  public void startNamedMotion() {
    writer.startNamedMotion();
  }

  public void setAnchor(int slot, int anchor) {
    if (next[slot] != anchor) {
      touch(slot);
      next[slot] = anchor;
    }
  }

  public void setNumber(int slot, int number) {
    touch(slot);
    next[puzzle.numberPlace(slot)] = number;
  }

  public void cancel() {
    cancelled = true;
  }

  /** Returns the cell on which two bodies met in the last move that was offered. */
  public int clash() {
    return clash;
  }

  /** Returns whether there is anything to offer or to take back. */
  public boolean isWritten() {
    return changes > 0 || cancelled;
  }

  /** Returns where the changes so far put a body. */
  public int anchorOf(int slot) {
    return next[slot];
  }

  /** Offers the changes as a move, if they are legal and change anything. */
  public void offer(int landing, int label) {
    clash = NO_CELL;
    if (changes == 1 && !puzzle.hasNumbers) {
      offerAlone(changed[0], landing, label);
    } else if (changes > 0) {
      if (differs() && settle()) {
        writeTo(writer.batch(), writer.add(label));
        writer.finish(landing);
      }
      undo();
    }
    cancelled = false;
  }

  /** Most moves change one anchor and nothing else, and need none of the loops over changes. */
  private void offerAlone(int slot, int landing, int label) {
    int anchor = next[slot];
    boolean isMove = !cancelled && anchor != occupancy.position[slot];
    if (isMove && (anchor == puzzle.sunkAnchor || hasRoom(occupancy.footprints[slot], anchor))) {
      int settled = occupancy.footprints[slot].settled(anchor);
      puzzle.packing.write(writer.batch(), writer.add(label), slot, settled, next);
      writer.finish(landing);
    }
    next[slot] = occupancy.position[slot];
    isChanged[slot] = false;
    changes = 0;
  }

  /** Makes the changes to a state of {@code batch}, and returns false if they are not legal. */
  boolean applyTo(StateBatch batch, int index) {
    boolean legal = settle();
    if (legal) {
      writeTo(batch, index);
    }
    undo();
    cancelled = false;
    return legal;
  }

  private void touch(int slot) {
    if (!isChanged[slot]) {
      isChanged[slot] = true;
      changed[changes++] = slot;
    }
  }

  /** Returns whether the changed bodies have room, and sinks those that are over holes. */
  private boolean settle() {
    if (cancelled) {
      return false;
    }
    if (puzzle.hasNumbers && puzzle.boardIndex(next) != puzzle.boardIndex(occupancy.position)) {
      for (int slot = 0; slot < puzzle.slots; slot++) {
        touch(slot);
      }
    }
    attempt++;
    for (int i = 0; i < changes; i++) {
      int slot = changed[i];
      if (slot < puzzle.slots && next[slot] != puzzle.sunkAnchor && !settle(slot)) {
        return false;
      }
    }
    return true;
  }

  private boolean settle(int slot) {
    Footprint footprint = puzzle.footprint(slot, next);
    if (!hasRoom(footprint, next[slot])) {
      return false;
    }
    for (int offset : footprint.offsets) {
      int cell = next[slot] + offset;
      if (takenIn[cell] == attempt) {
        clash = cell;
        return false;
      }
      takenIn[cell] = attempt;
    }
    next[slot] = footprint.settled(next[slot]);
    return true;
  }

  /** Returns whether the board, and the bodies that did not change, leave room for a shape. */
  private boolean hasRoom(Footprint footprint, int anchor) {
    if (!footprint.fitsAt(anchor)) {
      return false;
    }
    if (footprint.offsets.length == 1) {
      return isVacated(anchor);
    }
    for (int offset : footprint.offsets) {
      if (!isVacated(anchor + offset)) {
        return false;
      }
    }
    return true;
  }

  private boolean isVacated(int cell) {
    int occupant = occupancy.occupant(cell);
    if (occupant != Occupancy.NOBODY && !isChanged[occupant]) {
      clash = cell;
      return false;
    }
    return true;
  }

  private boolean differs() {
    int[] position = occupancy.position;
    for (int i = 0; i < changes; i++) {
      int slot = changed[i];
      int number = puzzle.numberPlace(slot);
      if ((slot < puzzle.slots && next[slot] != position[slot])
          || (puzzle.hasNumbers && next[number] != position[number])) {
        return true;
      }
    }
    return false;
  }

  private void writeTo(StateBatch batch, int index) {
    for (int i = 0; i < changes; i++) {
      int slot = changed[i];
      puzzle.packing.write(batch, index, slot, slot < puzzle.slots ? next[slot] : 0, next);
    }
  }

  private void undo() {
    int[] position = occupancy.position;
    while (changes > 0) {
      int slot = changed[--changes];
      isChanged[slot] = false;
      if (slot < puzzle.slots) {
        next[slot] = position[slot];
      }
      if (puzzle.hasNumbers) {
        next[puzzle.numberPlace(slot)] = position[puzzle.numberPlace(slot)];
      }
    }
  }
}
