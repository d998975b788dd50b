package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Axis;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.bodies.AnchorBits.Lane;
import java.util.List;

/**
 * How a position is packed into {@code long}s. Each body, and then each number of the board, gets
 * its {@link AnchorBits}. They fill a word from its low bits, and one that does not fit opens the
 * next word. On 100 cells, a marble, and a robot with one of four headings:
 *
 * <pre>
 *   bit   15 .. 14   13 ......... 7   6 .......... 0
 *         heading    robot's anchor   marble's anchor     an anchor is 100 when the body is sunk
 * </pre>
 *
 * <p>A sunk body's number is always 0, so that it tells no two states apart.
 */
public final class StatePacking {
  final AnchorBits[] fields;
  final int width;
  private final int slots;
  private final int sunkAnchor;
  private final boolean hasNumbers;

  StatePacking(CompiledPuzzle puzzle) {
    slots = puzzle.slots;
    sunkAnchor = puzzle.sunkAnchor;
    hasNumbers = puzzle.hasNumbers;
    List<Axis> axes = puzzle.boardSpec.axes();
    fields = new AnchorBits[slots + axes.size()];
    Lane[] lanes = lanes(puzzle);
    int word = 0;
    int shift = 0;
    for (int slot = 0; slot < fields.length; slot++) {
      Lane lane = slot < slots ? lanes[slot] : Lane.only(0);
      int values =
          slot < slots ? puzzle.bodies[slot].values() : axes.get(slot - slots).size();
      int bits = AnchorBits.bitsFor(lane.length()) + AnchorBits.bitsFor(values);
      if (shift + bits > Long.SIZE) {
        word++;
        shift = 0;
      }
      fields[slot] = new AnchorBits(word, shift, lane, values);
      shift += bits;
    }
    width = word + 1;
  }

  private static Lane[] lanes(CompiledPuzzle puzzle) {
    boolean canSink = puzzle.boardSpec.hasEffect();
    boolean canBePushed = canSink;
    for (BoardCells board : puzzle.boardSpec.boards()) {
      canSink |= board.hasHoles();
    }
    for (int slot = 0; slot < puzzle.slots; slot++) {
      MotionSet motions = puzzle.bodies[slot].motions();
      canSink |= motions.canSinkBodies()
          || (puzzle.start[slot] == puzzle.sunkAnchor && puzzle.isInterchangeable(slot));
      canBePushed |= motions.hasUserMotions();
    }
    Lane anywhere = new Lane(0, 1, canSink ? puzzle.sunkAnchor + 1 : puzzle.cellCount);
    Lane[] lanes = new Lane[puzzle.slots];
    for (int slot = 0; slot < lanes.length; slot++) {
      boolean staysSunk = puzzle.start[slot] == puzzle.sunkAnchor;
      boolean goesAnywhere =
          puzzle.isInterchangeable(slot) || (!staysSunk && (canSink || canBePushed));
      lanes[slot] = goesAnywhere ? anywhere : ownLane(puzzle, slot);
    }
    return lanes;
  }

  /** Returns the anchors that a body reaches by its own motions. */
  private static Lane ownLane(CompiledPuzzle puzzle, int slot) {
    MotionSet motions = puzzle.bodies[slot].motions();
    int start = puzzle.start[slot];
    int columns = puzzle.board.columns();
    if (start == puzzle.sunkAnchor || motions.keepsTo(0)) {
      return Lane.only(start);
    }
    if (motions.keepsTo(DirectionBits.HORIZONTAL)) {
      return new Lane(start - start % columns, 1, columns);
    }
    return motions.keepsTo(DirectionBits.VERTICAL)
        ? new Lane(start % columns, columns, puzzle.board.rows())
        : new Lane(0, 1, puzzle.cellCount);
  }

  /** Returns whether each body of {@code position} is within its lane, so that it can be packed. */
  public boolean holds(int[] position) {
    for (int slot = 0; slot < slots; slot++) {
      if (!fields[slot].holds(position[slot])) {
        return false;
      }
    }
    return true;
  }

  public void add(int[] position, int label, int cost, StateBatch out) {
    int index = out.add(0, label, cost);
    for (int word = 1; word < width; word++) {
      out.setWord(index, word, 0);
    }
    for (int slot = 0; slot < fields.length; slot++) {
      write(out, index, slot, slot < slots ? position[slot] : 0, position);
    }
  }

  /**
   * Writes one body at {@code anchor}, or one number of the board, with its number from
   * {@code position}.
   */
  void write(StateBatch batch, int index, int slot, int anchor, int[] position) {
    AnchorBits field = fields[slot];
    long packed = field.write(batch.word(index, field.word), anchor);
    if (hasNumbers) {
      packed = field.writeNumber(packed, anchor == sunkAnchor ? 0 : position[slots + slot]);
    }
    batch.setWord(index, field.word, packed);
  }

  public void unpack(States states, int index, int[] position) {
    long first = states.word(index, 0);
    for (int slot = 0; slot < slots; slot++) {
      position[slot] = fields[slot].read(first, states, index);
    }
    for (int slot = 0; hasNumbers && slot < fields.length; slot++) {
      position[slots + slot] = fields[slot].readNumber(states.word(index, fields[slot].word));
    }
  }
}
