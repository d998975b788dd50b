package dev.solvekit.statespace.grid.board;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import java.util.Arrays;
import java.util.Collection;

/** A board as the engines read it: a byte for each cell, in reading order. Never written to. */
public final class BoardCells {
  /*
   * A cell's byte. A wall and a hole have no exits, so whatever slides stops in a hole unasked.
   *
   *   bit   7             6             5      4      3 2 1 0
   *         fence right   fence below   wall   hole   exits: the ways that a step may go
   */
  public static final int HOLE = 1 << 4;
  public static final int WALL = 1 << 5;
  private static final int FENCE_BELOW = 1 << 6;
  private static final int FENCE_RIGHT = 1 << 7;

  private final int rows;
  private final int columns;
  public final byte[] cells;

  /** What a step each way adds to a cell's index. */
  public final int[] deltas = new int[DirectionBits.COUNT];

  private final boolean hasHoles;

  private BoardCells(int rows, int columns, byte[] cells, boolean hasHoles) {
    this.hasHoles = hasHoles;
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
    deltas[DirectionBits.UP] = -columns;
    deltas[DirectionBits.DOWN] = columns;
    deltas[DirectionBits.LEFT] = -1;
    deltas[DirectionBits.RIGHT] = 1;
  }

  /** Returns a board that is all floor. */
  public static BoardCells of(int rows, int columns) {
    return new BoardCells(rows, columns, openCells(rows, columns), /* hasHoles= */ false);
  }

  /** Returns a board with walls on the cells that are set. */
  public static BoardCells of(BitGrid walls) {
    byte[] cells = openCells(walls.rows(), walls.columns());
    long[] words = walls.toWords();
    for (int word = 0; word < words.length; word++) {
      for (long left = words[word]; left != 0; left &= left - 1) {
        int wall = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        cells[wall] = WALL;
        // A neighbour that wraps round into another row has that exit closed already.
        closeExit(cells, wall + walls.columns(), DirectionBits.UP);
        closeExit(cells, wall - walls.columns(), DirectionBits.DOWN);
        closeExit(cells, wall + 1, DirectionBits.LEFT);
        closeExit(cells, wall - 1, DirectionBits.RIGHT);
      }
    }
    return new BoardCells(walls.rows(), walls.columns(), cells, /* hasHoles= */ false);
  }

  private static byte[] openCells(int rows, int columns) {
    byte[] cells = new byte[Grid.checkSize(rows, columns)];
    Arrays.fill(cells, (byte) DirectionBits.ALL);
    for (int column = 0; column < columns; column++) {
      closeExit(cells, column, DirectionBits.UP);
      closeExit(cells, cells.length - 1 - column, DirectionBits.DOWN);
    }
    for (int first = 0; first < cells.length; first += columns) {
      closeExit(cells, first, DirectionBits.LEFT);
      closeExit(cells, first + columns - 1, DirectionBits.RIGHT);
    }
    return cells;
  }

  private static void closeExit(byte[] cells, int index, int way) {
    if (index >= 0 && index < cells.length) {
      cells[index] &= (byte) ~(1 << way);
    }
  }

  /** Returns this board with holes in some of its floor. */
  public BoardCells withHoles(Collection<Cell> holes) {
    byte[] changed = cells.clone();
    for (Cell hole : holes) {
      checkArgument(!isWall(indexOf(hole)), "the hole at %s is in a wall", hole);
      changed[indexOf(hole)] = (byte) ((cells[indexOf(hole)] & ~DirectionBits.ALL) | HOLE);
    }
    return new BoardCells(rows, columns, changed, hasHoles || !holes.isEmpty());
  }

  /** Returns this board with a fence on one {@code side} of each of some cells. */
  public BoardCells withFences(Direction side, Collection<Cell> fenced) {
    byte[] changed = cells.clone();
    int way = DirectionBits.of(side);
    for (Cell cell : fenced) {
      int index = indexOf(cell);
      if (contains(cell.plus(side))) {
        closeExit(changed, index, way);
        closeExit(changed, index + deltas[way], DirectionBits.of(side.opposite()));
        changed[Math.min(index, index + deltas[way])] |= (byte) fenceBit(way);
      }
    }
    return new BoardCells(rows, columns, changed, hasHoles);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  public boolean isWall(int index) {
    return (cells[index] & WALL) != 0;
  }

  public boolean isHole(int index) {
    return (cells[index] & HOLE) != 0;
  }

  /** The step must stay on the board. */
  public boolean hasFence(int index, int way) {
    return (cells[Math.min(index, index + deltas[way])] & fenceBit(way)) != 0;
  }

  private static int fenceBit(int way) {
    return DirectionBits.has(DirectionBits.VERTICAL, way) ? FENCE_BELOW : FENCE_RIGHT;
  }

  public boolean hasHoles() {
    return hasHoles;
  }

  public int indexOf(Cell cell) {
    if (!contains(cell)) {
      throw new IllegalArgumentException(
          "cell " + cell + " is outside the board of " + rows + " x " + columns);
    }
    return cell.row() * columns + cell.column();
  }

  public Cell cellAt(int index) {
    return Cell.of(index / columns, index % columns);
  }

  /** Returns what {@code offset} adds to an index, for a move that stays on the board. */
  public int delta(Offset offset) {
    return offset.rows() * columns + offset.columns();
  }
}
