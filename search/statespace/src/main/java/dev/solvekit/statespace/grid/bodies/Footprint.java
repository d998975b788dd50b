package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What one board allows the bodies of one shape, whatever the other bodies do. Building it takes
 * the board's cells times the shape's. Never written to.
 */
public final class Footprint {
  private static final int[] ANCHOR_ONLY = {0};
  private static final int CELL_TESTS_PER_CHECK = 1 << 16;

  /** What a footprint holds beside its table, roughly. */
  private static final int OBJECT_BYTES = 160;

  /** The indexes of the cells, less that of the anchor, in rising order. */
  public final int[] offsets;

  /** For each way, the cells that a step newly covers, as offsets from the anchor before it. */
  final int[][] fronts = new int[DirectionBits.COUNT][];

  /**
   * For each anchor, the exits, hole and wall bits of {@link BoardCells}, but for the whole shape.
   */
  final byte[] places;

  Footprint(BoardCells board, List<Offset> shape, Meter meter) {
    meter.memory().reserve(OBJECT_BYTES + (long) Integer.BYTES * shape.size());
    if (shape.size() == 1) {
      offsets = ANCHOR_ONLY;
      places = board.cells;
      for (int way = 0; way < DirectionBits.COUNT; way++) {
        fronts[way] = new int[] {board.deltas[way]};
      }
      return;
    }
    Offset[] cells = shape.toArray(new Offset[0]);
    offsets = new int[cells.length];
    Arrays.setAll(offsets, i -> board.delta(cells[i]));
    int[] joints = new int[cells.length];
    for (int way = 0; way < DirectionBits.COUNT; way++) {
      fronts[way] = front(board, cells, way, joints);
    }
    places = meter.memory().bytes(board.cells.length);
    int anchorsPerCheck = Math.max(1, CELL_TESTS_PER_CHECK / cells.length);
    forEachAnchor(anchorsPerCheck, meter, anchor -> footing(board, cells, joints, anchor));
    forEachAnchor(
        anchorsPerCheck,
        meter,
        anchor -> places[anchor] == 0 ? exits(board, anchor) : places[anchor]);
  }

  private void forEachAnchor(int anchorsPerCheck, Meter meter, IntUnaryOperator place) {
    for (int anchor = 0, left = anchorsPerCheck; anchor < places.length; anchor++) {
      if (left-- == 0) {
        meter.check();
        left = anchorsPerCheck;
      }
      places[anchor] = (byte) place.applyAsInt(anchor);
    }
  }

  /** Also notes in {@code joints} the ways in which each cell touches another of the body. */
  private int[] front(BoardCells board, Offset[] cells, int way, int[] joints) {
    int rowsAhead = DirectionBits.direction(way).offset().rows();
    int[] front = new int[offsets.length];
    int count = 0;
    for (int i = 0; i < offsets.length; i++) {
      int ahead = Arrays.binarySearch(offsets, offsets[i] + board.deltas[way]);
      if (ahead >= 0 && cells[ahead].rows() == cells[i].rows() + rowsAhead) {
        joints[i] |= 1 << way;
      } else {
        front[count++] = offsets[i] + board.deltas[way];
      }
    }
    return Arrays.copyOf(front, count);
  }

  /** Returns the wall bit if the shape has no room here, the hole bit if it sinks, or else 0. */
  private int footing(BoardCells board, Offset[] cells, int[] joints, int anchor) {
    int row = anchor / board.columns();
    int column = anchor - row * board.columns();
    int sinks = BoardCells.HOLE;
    for (int i = 0; i < cells.length; i++) {
      if (!board.contains(row + cells[i].rows(), column + cells[i].columns())
          || board.isWall(anchor + offsets[i])
          || isCutByFence(board, anchor + offsets[i], joints[i])) {
        return BoardCells.WALL;
      }
      sinks &= board.cells[anchor + offsets[i]];
    }
    return sinks;
  }

  private static boolean isCutByFence(BoardCells board, int index, int joints) {
    return (DirectionBits.has(joints, DirectionBits.DOWN)
            && board.hasFence(index, DirectionBits.DOWN))
        || (DirectionBits.has(joints, DirectionBits.RIGHT)
            && board.hasFence(index, DirectionBits.RIGHT));
  }

  private int exits(BoardCells board, int anchor) {
    Cell origin = board.cellAt(anchor);
    int exits = 0;
    for (int way = 0; way < DirectionBits.COUNT; way++) {
      boolean open = board.contains(origin.plus(DirectionBits.direction(way)))
          && fitsAt(anchor + board.deltas[way]);
      for (int i = 0; open && i < offsets.length; i++) {
        open = !board.hasFence(anchor + offsets[i], way);
      }
      exits |= open ? 1 << way : 0;
    }
    return exits;
  }

  public boolean hasOffset(int offset) {
    return Arrays.binarySearch(offsets, offset) >= 0;
  }

  public boolean fitsAt(int anchor) {
    return (places[anchor] & BoardCells.WALL) == 0;
  }

  public boolean sinksAt(int anchor) {
    return (places[anchor] & BoardCells.HOLE) != 0;
  }

  /** Returns the anchor that a body has once it has come to {@code anchor}, which may be sunk. */
  public int settled(int anchor) {
    return anchor == places.length || sinksAt(anchor) ? places.length : anchor;
  }
}
