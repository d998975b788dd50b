package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import java.util.List;

/**
 * The bodies of a puzzle by slot, and their place in a packed state. Fields fill a word from its
 * low bits, and one that does not fit opens the next word. Two marbles on 100 cells:
 *
 * <pre>
 *   bit   13 ........ 7   6 ......... 0
 *         blue's anchor   red's anchor      each 0 to 99, or 100 when it is sunk
 * </pre>
 */
final class Layout {
  final Board board;
  final Body[] bodies;
  final Motion[] motions;
  final Shape[] shapes;
  final Field[] fields;

  /** For each slot, the first slot of its interchangeable bodies, whose slots are adjacent. */
  final int[] leaders;

  /** The anchor of a sunk body: one past the last cell. */
  final int sunk;

  final int width;

  Layout(Board board, Body[] bodies, int[] leaders, Motion[] motions) {
    this.board = board;
    this.bodies = bodies;
    this.leaders = leaders;
    sunk = board.cells.length;
    this.motions = motions;
    shapes = new Shape[bodies.length];
    fields = new Field[bodies.length];
    for (int slot = 0; slot < bodies.length; slot++) {
      shapes[slot] = shapeOf(slot);
      check(slot);
    }
    width = placeFields();
  }

  private Shape shapeOf(int slot) {
    for (int earlier = 0; earlier < slot; earlier++) {
      if (bodies[earlier].hasShapeOf(bodies[slot])) {
        return shapes[earlier];
      }
    }
    return new Shape(board, bodies[slot]);
  }

  private void check(int slot) {
    Body body = bodies[slot];
    Motion motion = motions[slot];
    checkArgument(shapes[slot].fitsAt(start(slot)), "%s is on a wall or across a fence", body);
    checkArgument(!shapes[slot].sinksAt(start(slot)), "%s starts in a hole", body);
    checkArgument(
        body.cells().size() == 1 || (motion.leaps.isEmpty() && motion.captures.isEmpty()),
        "%s has more than one cell, so it cannot leap",
        body);
    checkArgument(
        leaders[slot] == slot || motion.isSame(motions[leaders[slot]]),
        "%s is interchangeable with %s, but moves otherwise",
        body,
        bodies[leaders[slot]]);
  }

  /** Returns the number of words. */
  private int placeFields() {
    boolean canSink = board.hasHoles();
    boolean canBePushed = false;
    for (Motion motion : motions) {
      canSink |= !motion.captures.isEmpty();
      canBePushed |= !motion.rules.isEmpty();
    }
    int word = 0;
    int shift = 0;
    for (int slot = 0; slot < bodies.length; slot++) {
      Lane lane = canSink || canBePushed || isInterchangeable(slot)
          ? new Lane(0, 1, canSink ? sunk + 1 : sunk)
          : laneOf(slot);
      int bits = Integer.SIZE - Integer.numberOfLeadingZeros(lane.length() - 1);
      if (shift + bits > Long.SIZE) {
        word++;
        shift = 0;
      }
      fields[slot] = new Field(word, shift, bits, lane.base(), lane.stride());
      shift += bits;
    }
    return word + 1;
  }

  /** The anchors that a body can have. */
  private record Lane(int base, int stride, int length) {}

  private Lane laneOf(int slot) {
    Cell start = bodies[slot].anchor();
    if (motions[slot].keepsTo(0)) {
      return new Lane(start(slot), 1, 1);
    }
    if (motions[slot].keepsTo(Ways.HORIZONTAL)) {
      return new Lane(start(slot) - start.column(), 1, board.columns());
    }
    return motions[slot].keepsTo(Ways.VERTICAL)
        ? new Lane(start.column(), board.columns(), board.rows())
        : new Lane(0, 1, sunk);
  }

  boolean isInterchangeable(int slot) {
    return leaders[slot] != slot || (slot + 1 < leaders.length && leaders[slot + 1] == slot);
  }

  int start(int slot) {
    return board.indexOf(bodies[slot].anchor());
  }

  int slotOf(Body body) {
    return slotOf(body, bodies);
  }

  /** Tries identity first, as a search may ask for every state. */
  @SuppressWarnings("ReferenceEquality")
  static int slotOf(Body body, Body[] bodies) {
    for (int slot = 0; slot < bodies.length; slot++) {
      if (bodies[slot] == body) {
        return slot;
      }
    }
    int slot = List.of(bodies).indexOf(body);
    checkArgument(slot >= 0, "%s is not in this puzzle", body);
    return slot;
  }

  /** Returns the anchor that a body has once it has come to {@code anchor}. */
  int settled(int slot, int anchor) {
    return anchor == sunk || shapes[slot].sinksAt(anchor) ? sunk : anchor;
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
    Field field = fields[slot];
    batch.setWord(index, field.word, field.write(batch.word(index, field.word), anchor));
  }

  Arrangement arrangement(States states, int index) {
    int[] anchors = new int[fields.length];
    for (int slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = fields[slot].read(states, index);
    }
    return new Arrangement(this, anchors);
  }
}
