package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import java.util.Arrays;

/** What a board allows the bodies of one shape, whatever the other bodies do. Immutable. */
final class Shape {
  private static final int[] ANCHOR_ONLY = {0};

  /** The indexes of the cells, less that of the anchor, in rising order. */
  final int[] offsets;

  /** For each way, the cells that a step newly covers, as offsets from the anchor before it. */
  final int[][] fronts = new int[Ways.COUNT][];

  /** For each anchor, the exits, hole and wall bits of {@link Board}, but for the whole shape. */
  final byte[] places;

  Shape(Board board, Body body) {
    if (body.cells().size() == 1) {
      offsets = ANCHOR_ONLY;
      places = board.cells;
      for (int way = 0; way < Ways.COUNT; way++) {
        fronts[way] = new int[] {board.deltas[way]};
      }
      return;
    }
    Offset[] cells =
        body.cells().stream().map(cell -> cell.minus(body.anchor())).toArray(Offset[]::new);
    offsets = Arrays.stream(cells).mapToInt(board::delta).toArray();
    int[] joints = new int[cells.length];
    for (int way = 0; way < Ways.COUNT; way++) {
      fronts[way] = front(board, body, way, joints);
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
  private int[] front(Board board, Body body, int way, int[] joints) {
    int[] front = new int[offsets.length];
    int count = 0;
    for (int i = 0; i < offsets.length; i++) {
      Cell ahead = body.cells().get(i).plus(Ways.direction(way));
      if (board.contains(ahead) && hasOffset(offsets[i] + board.deltas[way])) {
        joints[i] |= 1 << way;
      } else {
        front[count++] = offsets[i] + board.deltas[way];
      }
    }
    return Arrays.copyOf(front, count);
  }

  /** Returns the wall bit if the shape has no room here, the hole bit if it sinks, or else 0. */
  private int footing(Board board, Offset[] cells, int[] joints, int anchor) {
    Cell origin = board.cellAt(anchor);
    int sinks = Board.HOLE;
    for (int i = 0; i < cells.length; i++) {
      if (!board.contains(origin.row() + cells[i].rows(), origin.column() + cells[i].columns())
          || (board.cells[anchor + offsets[i]] & Board.WALL) != 0
          || isCutByFence(board, anchor + offsets[i], joints[i])) {
        return Board.WALL;
      }
      sinks &= board.cells[anchor + offsets[i]];
    }
    return sinks;
  }

  private static boolean isCutByFence(Board board, int index, int joints) {
    return (Ways.has(joints, Ways.DOWN) && board.hasFence(index, Ways.DOWN))
        || (Ways.has(joints, Ways.RIGHT) && board.hasFence(index, Ways.RIGHT));
  }

  private int exits(Board board, int anchor) {
    Cell origin = board.cellAt(anchor);
    int exits = 0;
    for (int way = 0; way < Ways.COUNT; way++) {
      boolean open =
          board.contains(origin.plus(Ways.direction(way))) && fitsAt(anchor + board.deltas[way]);
      for (int i = 0; open && i < offsets.length; i++) {
        open = !board.hasFence(anchor + offsets[i], way);
      }
      exits |= open ? 1 << way : 0;
    }
    return exits;
  }

  boolean hasOffset(int offset) {
    return Arrays.binarySearch(offsets, offset) >= 0;
  }

  boolean fitsAt(int anchor) {
    return (places[anchor] & Board.WALL) == 0;
  }

  boolean sinksAt(int anchor) {
    return (places[anchor] & Board.HOLE) != 0;
  }
}
