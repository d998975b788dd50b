package dev.solvekit.statespace.grid.bodies;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.grid.board.BoardCells;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A puzzle's board, bodies and motions as tables by slot. Never written to.
 *
 * <p>A <i>position</i> is an array of {@code int}s. Numbers are counted from the least of their
 * axis, and are left out if the puzzle has none:
 *
 * <pre>
 *   | each body's anchor | each body's number | the board's numbers |
 * </pre>
 */
public final class CompiledPuzzle {
  /** The first board. All have its size, so it turns cells into indexes and back. */
  public final BoardCells board;

  public final int slots;
  final int cellCount;

  /** The anchor of a sunk body: one past the last cell. */
  public final int sunkAnchor;

  public final int[] start;
  public final StatePacking packing;
  final BodySpec[] bodies;
  final BoardSpec boardSpec;
  final boolean hasNumbers;

  /** By slot, shape and board. */
  private final Footprint[][][] footprints;

  /** Builds the tables under {@code meter}, and refuses a {@code start} that is no position. */
  public CompiledPuzzle(BoardSpec boardSpec, BodySpec[] bodies, int[] start, Meter meter) {
    this.boardSpec = boardSpec;
    this.bodies = bodies;
    this.start = start;
    board = boardSpec.boards().get(0);
    slots = bodies.length;
    cellCount = board.cells.length;
    sunkAnchor = cellCount;
    hasNumbers = start.length > slots;
    checkOverlaps(meter.memory());
    footprints = new Footprint[slots][][];
    Map<List<Offset>, Footprint[]> byShape = new HashMap<>();
    for (int slot = 0; slot < slots; slot++) {
      List<List<Offset>> shapes = bodies[slot].shapes();
      footprints[slot] =
          meter.memory().allocate(shapes.size(), Memory.REFERENCE_BYTES, Footprint[][]::new);
      for (int shape = 0; shape < shapes.size(); shape++) {
        footprints[slot][shape] =
            byShape.computeIfAbsent(shapes.get(shape), cells -> onEachBoard(cells, meter));
      }
      checkFooting(slot);
    }
    packing = new StatePacking(this);
  }

  private Footprint[] onEachBoard(List<Offset> shape, Meter meter) {
    List<BoardCells> boards = boardSpec.boards();
    Footprint[] all = new Footprint[boards.size()];
    for (int i = 0; i < all.length; i++) {
      if (i > 0) {
        meter.check();
      }
      all[i] = new Footprint(boards.get(i), shape, meter);
    }
    return all;
  }

  private void checkOverlaps(Memory memory) {
    long[] covered = memory.longs((cellCount >>> 6) + 1L);
    for (int slot = 0; slot < slots; slot++) {
      if (start[slot] == sunkAnchor) {
        continue;
      }
      Cell anchor = board.cellAt(start[slot]);
      for (Offset offset : bodies[slot].shapes().get(shapeIndex(slot, start))) {
        Cell cell = anchor.plus(offset);
        int index = board.indexOf(cell);
        checkArgument((covered[index >>> 6] & (1L << index)) == 0, "two bodies start on %s", cell);
        covered[index >>> 6] |= 1L << index;
      }
    }
  }

  private void checkFooting(int slot) {
    if (start[slot] != sunkAnchor) {
      Footprint footprint = footprint(slot, start);
      checkArgument(
          footprint.fitsAt(start[slot]), "%s is on a wall or across a fence", bodies[slot]);
      checkArgument(!footprint.sinksAt(start[slot]), "%s starts in a hole", bodies[slot]);
    }
  }

  /** Returns the footprint that a body has in {@code position}. */
  public Footprint footprint(int slot, int[] position) {
    return hasNumbers
        ? footprints[slot][shapeIndex(slot, position)][boardIndex(position)]
        : footprints[slot][0][0];
  }

  private int shapeIndex(int slot, int[] position) {
    return bodies[slot].shapes().size() == 1 ? 0 : position[numberPlace(slot)];
  }

  /** Returns which of the boards {@code position} has. */
  public int boardIndex(int[] position) {
    return boardSpec.boards().size() == 1
        ? 0
        : position[numberPlace(slots + boardSpec.shapingAxis())];
  }

  /** Returns where a position has the number of a slot. The board's axes follow the slots. */
  public int numberPlace(int slot) {
    return slots + slot;
  }

  /**
   * Returns the bits of the bodies that a condition names, less those that were dropped. It must
   * name all the bodies of an interchangeable set, or none.
   */
  AnchorBits[] fieldsOf(int[] namedSlots) {
    boolean[] named = new boolean[slots];
    AnchorBits[] fields = new AnchorBits[namedSlots.length];
    int count = 0;
    for (int slot : namedSlots) {
      named[slot] = true;
      if (!bodies[slot].dropped()) {
        fields[count++] = packing.fields[slot];
      }
    }
    for (int slot = 0; slot < slots; slot++) {
      int leader = bodies[slot].leader();
      checkArgument(
          named[slot] == named[leader],
          "%s is interchangeable with %s, so a condition must name both or neither",
          bodies[slot],
          bodies[leader]);
    }
    return Arrays.copyOf(fields, count);
  }

  public boolean isInterchangeable(int slot) {
    return bodies[slot].leader() != slot || (slot + 1 < slots && bodies[slot + 1].leader() == slot);
  }
}
