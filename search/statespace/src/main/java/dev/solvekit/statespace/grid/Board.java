package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * The fixed part of a puzzle: a rectangle of floor with walls on cells, fences between cells, and
 * holes. Nothing leaves by its edge.
 *
 * <pre>{@code
 * CharGrid level = CharGrid.parse("..#\n.O.");
 * Board board = Board.of(level.where("#")).withHoles(level.cellsOf('O'));
 * }</pre>
 *
 * <p>One byte a cell. Immutable and thread-safe.
 */
public final class Board {
  /*
   * A cell's byte. A wall and a hole have no exits, so whatever slides stops in a hole unasked.
   *
   *   bit   7             6             5      4      3 2 1 0
   *         fence right   fence below   wall   hole   exits: the ways that a step may go
   */
  static final int HOLE = 1 << 4;
  static final int WALL = 1 << 5;
  private static final int FENCE_BELOW = 1 << 6;
  private static final int FENCE_RIGHT = 1 << 7;

  private final int rows;
  private final int columns;
  final byte[] cells;

  /** What a step each way adds to a cell's index. */
  final int[] deltas = new int[Ways.COUNT];

  private final boolean hasHoles;

  private Board(int rows, int columns, byte[] cells, boolean hasHoles) {
    this.hasHoles = hasHoles;
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
    deltas[Ways.UP] = -columns;
    deltas[Ways.DOWN] = columns;
    deltas[Ways.LEFT] = -1;
    deltas[Ways.RIGHT] = 1;
  }

  /** Returns a board that is all floor. */
  public static Board of(int rows, int columns) {
    return new Board(rows, columns, openCells(rows, columns), /* hasHoles= */ false);
  }

  /** Returns a board with walls on the cells that are set. */
  public static Board of(BitGrid walls) {
    byte[] cells = openCells(walls.rows(), walls.columns());
    long[] words = walls.toWords();
    for (int word = 0; word < words.length; word++) {
      for (long left = words[word]; left != 0; left &= left - 1) {
        int wall = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        cells[wall] = WALL;
        // A neighbour that wraps round into another row has that exit closed already.
        closeExit(cells, wall + walls.columns(), Ways.UP);
        closeExit(cells, wall - walls.columns(), Ways.DOWN);
        closeExit(cells, wall + 1, Ways.LEFT);
        closeExit(cells, wall - 1, Ways.RIGHT);
      }
    }
    return new Board(walls.rows(), walls.columns(), cells, /* hasHoles= */ false);
  }

  private static byte[] openCells(int rows, int columns) {
    byte[] cells = new byte[Grid.checkSize(rows, columns)];
    Arrays.fill(cells, (byte) Ways.ALL);
    for (int column = 0; column < columns; column++) {
      closeExit(cells, column, Ways.UP);
      closeExit(cells, cells.length - 1 - column, Ways.DOWN);
    }
    for (int first = 0; first < cells.length; first += columns) {
      closeExit(cells, first, Ways.LEFT);
      closeExit(cells, first + columns - 1, Ways.RIGHT);
    }
    return cells;
  }

  private static void closeExit(byte[] cells, int index, int way) {
    if (index >= 0 && index < cells.length) {
      cells[index] &= (byte) ~(1 << way);
    }
  }

  /** Returns this board with holes in some of its floor. */
  public Board withHoles(Collection<Cell> holes) {
    byte[] changed = cells.clone();
    for (Cell hole : holes) {
      checkArgument(!isWall(hole), "the hole at %s is in a wall", hole);
      changed[indexOf(hole)] = (byte) ((cells[indexOf(hole)] & ~Ways.ALL) | HOLE);
    }
    return new Board(rows, columns, changed, hasHoles || !holes.isEmpty());
  }

  /** Returns this board with a fence on one {@code side} of each of some cells. */
  public Board withFences(Direction side, Collection<Cell> fenced) {
    byte[] changed = cells.clone();
    int way = Ways.of(side);
    for (Cell cell : fenced) {
      int index = indexOf(cell);
      if (contains(cell.plus(side))) {
        closeExit(changed, index, way);
        closeExit(changed, index + deltas[way], Ways.of(side.opposite()));
        changed[Math.min(index, index + deltas[way])] |= (byte) fenceBit(way);
      }
    }
    return new Board(rows, columns, changed, hasHoles);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns whether {@code cell} lies on this board. */
  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** Returns whether {@code cell}, which must lie on this board, is a wall. */
  public boolean isWall(Cell cell) {
    return (cells[indexOf(cell)] & WALL) != 0;
  }

  /** Returns whether {@code cell}, which must lie on this board, is a hole. */
  public boolean isHole(Cell cell) {
    return (cells[indexOf(cell)] & HOLE) != 0;
  }

  /** Returns whether a fence stands between {@code cell} and a neighbour on this board. */
  public boolean hasFence(Cell cell, Direction side) {
    int index = indexOf(cell);
    return contains(cell.plus(side)) && hasFence(index, Ways.of(side));
  }

  /** The step must stay on the board. */
  boolean hasFence(int index, int way) {
    return (cells[Math.min(index, index + deltas[way])] & fenceBit(way)) != 0;
  }

  /** Returns whether a lone body of one cell could step from {@code cell} in {@code direction}. */
  public boolean canStep(Cell cell, Direction direction) {
    return Ways.has(cells[indexOf(cell)], Ways.of(direction));
  }

  private static int fenceBit(int way) {
    return Ways.has(Ways.VERTICAL, way) ? FENCE_BELOW : FENCE_RIGHT;
  }

  boolean hasHoles() {
    return hasHoles;
  }

  int indexOf(Cell cell) {
    if (!contains(cell)) {
      throw new IllegalArgumentException(
          "cell " + cell + " is outside the board of " + rows + " x " + columns);
    }
    return cell.row() * columns + cell.column();
  }

  Cell cellAt(int index) {
    return Cell.of(index / columns, index % columns);
  }

  /** Returns what {@code offset} adds to an index, for a move that stays on the board. */
  int delta(Offset offset) {
    return offset.rows() * columns + offset.columns();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && columns == board.columns
        && Arrays.equals(cells, board.cells);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(cells) + columns;
  }

  @Override
  public String toString() {
    return "Board[" + rows + " x " + columns + "]";
  }
}
