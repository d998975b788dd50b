package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import java.util.Arrays;
import java.util.List;

/** What a board allows the bodies of one shape, whatever the other bodies do. Immutable. */
public final class Footprint {
  private static final int[] ANCHOR_ONLY = {0};

  /** The indexes of the cells, less that of the anchor, in rising order. */
  public final int[] offsets;

  /** For each way, the cells that a step newly covers, as offsets from the anchor before it. */
  final int[][] fronts = new int[DirectionBits.COUNT][];

  /**
   * For each anchor, the exits, hole and wall bits of {@link BoardCells}, but for the whole shape.
   */
  final byte[] places;

  Footprint(BoardCells board, List<Offset> shape) {
    if (shape.size() == 1) {
      offsets = ANCHOR_ONLY;
      places = board.cells;
      for (int way = 0; way < DirectionBits.COUNT; way++) {
        fronts[way] = new int[] {board.deltas[way]};
      }
      return;
    }
    Offset[] cells = shape.toArray(new Offset[0]);
    offsets = Arrays.stream(cells).mapToInt(board::delta).toArray();
    int[] joints = new int[cells.length];
    for (int way = 0; way < DirectionBits.COUNT; way++) {
      fronts[way] = front(board, shape, way, joints);
    }
    places = new byte[board.cells.length];
    for (int anchor = 0; anchor < places.length; anchor++) {
      places[anchor] = (byte) footing(board, cells, joints, anchor);
    }
    for (int anchor = 0; anchor < places.length; anchor++) {
      if (places[anchor] == 0) {
        places[anchor] = (byte) exits(board, anchor);
      }
    }
  }

  /** Also notes in {@code joints} the ways in which each cell touches another of the body. */
  private int[] front(BoardCells board, List<Offset> shape, int way, int[] joints) {
    int[] front = new int[offsets.length];
    int count = 0;
    for (int i = 0; i < offsets.length; i++) {
      Offset step = DirectionBits.direction(way).offset();
      int next = Arrays.binarySearch(offsets, offsets[i] + board.deltas[way]);
      if (next >= 0 && shape.get(next).rows() == shape.get(i).rows() + step.rows()) {
        joints[i] |= 1 << way;
      } else {
        front[count++] = offsets[i] + board.deltas[way];
      }
    }
    return Arrays.copyOf(front, count);
  }

  /** Returns the wall bit if the shape has no room here, the hole bit if it sinks, or else 0. */
  private int footing(BoardCells board, Offset[] cells, int[] joints, int anchor) {
    Cell origin = board.cellAt(anchor);
    int sinks = BoardCells.HOLE;
    for (int i = 0; i < cells.length; i++) {
      if (!board.contains(origin.row() + cells[i].rows(), origin.column() + cells[i].columns())
          || (board.cells[anchor + offsets[i]] & BoardCells.WALL) != 0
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
}
