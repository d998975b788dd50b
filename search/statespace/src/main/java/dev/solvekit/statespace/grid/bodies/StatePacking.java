package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.DirectionBits;

/**
 * The bodies of a puzzle by slot, and their place in a packed state. Fields fill a word from its
 * low bits, and one that does not fit opens the next word. Two marbles on 100 cells:
 *
 * <pre>
 *   bit   13 ........ 7   6 ......... 0
 *         blue's anchor   red's anchor      each 0 to 99, or 100 when it is sunk
 * </pre>
 */
public final class StatePacking {
  final AnchorBits[] fields;
  final int width;

  StatePacking(CompiledPuzzle puzzle) {
    fields = new AnchorBits[puzzle.slots];
    width = placeFields(puzzle);
  }

  /** Returns the number of words. */
  private int placeFields(CompiledPuzzle puzzle) {
    boolean canSink = puzzle.board.hasHoles();
    boolean canBePushed = false;
    for (MotionSet motion : puzzle.motions) {
      canSink |= !motion.captures().isEmpty();
      canBePushed |= motion.hasRules();
    }
    int word = 0;
    int shift = 0;
    for (int slot = 0; slot < puzzle.bodies.length; slot++) {
      Lane lane = canSink || canBePushed || puzzle.isInterchangeable(slot)
          ? new Lane(0, 1, canSink ? puzzle.sunk + 1 : puzzle.sunk)
          : laneOf(puzzle, slot);
      int bits = Integer.SIZE - Integer.numberOfLeadingZeros(lane.length() - 1);
      if (shift + bits > Long.SIZE) {
        word++;
        shift = 0;
      }
      fields[slot] = new AnchorBits(word, shift, bits, lane.base(), lane.stride());
      shift += bits;
    }
    return word + 1;
  }

  /** The anchors that a body can have. */
  private record Lane(int base, int stride, int length) {}

  private static Lane laneOf(CompiledPuzzle puzzle, int slot) {
    Cell start = puzzle.bodies[slot].anchor();
    if (puzzle.motions[slot].keepsTo(0)) {
      return new Lane(puzzle.start(slot), 1, 1);
    }
    if (puzzle.motions[slot].keepsTo(DirectionBits.HORIZONTAL)) {
      return new Lane(puzzle.start(slot) - start.column(), 1, puzzle.board.columns());
    }
    return puzzle.motions[slot].keepsTo(DirectionBits.VERTICAL)
        ? new Lane(start.column(), puzzle.board.columns(), puzzle.board.rows())
        : new Lane(0, 1, puzzle.sunk);
  }

  void add(int[] anchors, int label, int cost, StateBatch out) {
    int index = out.add(0, label, cost);
    for (int word = 0, slot = 0; word < width; word++) {
      long packed = 0;
      for (; slot < fields.length && fields[slot].word == word; slot++) {
        packed = fields[slot].write(packed, anchors[slot]);
      }
      out.setWord(index, word, packed);
    }
  }

  void write(StateBatch batch, int index, int slot, int anchor) {
    AnchorBits field = fields[slot];
    batch.setWord(index, field.word, field.write(batch.word(index, field.word), anchor));
  }

  public int[] unpack(States states, int index) {
    int[] anchors = new int[fields.length];
    for (int slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = fields[slot].read(states, index);
    }
    return anchors;
  }
}
