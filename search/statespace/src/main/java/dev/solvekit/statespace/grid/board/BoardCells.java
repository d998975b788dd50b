package dev.solvekit.statespace.grid.board;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Grid;
import dev.solvekit.core.Offset;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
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

  private static final VarHandle EIGHT_CELLS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long[] SPREAD = new long[1 << Byte.SIZE];

  static {
    for (int bits = 1; bits < SPREAD.length; bits++) {
      SPREAD[bits] = (SPREAD[bits >> 1] << Byte.SIZE) | (bits & 1);
    }
  }

  private final int rows;
  private final int columns;
  public final byte[] cells;

  /** What a step each way adds to a cell's index. */
  public final int[] deltas = new int[DirectionBits.COUNT];

  /** Of the bits for holes and fences, those that any cell has. */
  private final int features;

  private BoardCells(int rows, int columns, byte[] cells, int features) {
    this.features = features;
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
    byte[] cells = new byte[Grid.checkSize(rows, columns)];
    Arrays.fill(cells, (byte) DirectionBits.ALL);
    return new BoardCells(rows, columns, closeEdges(cells, columns), /* features= */ 0);
  }

  /** Returns a board with walls on the cells that are set. It works on 64 cells at a time. */
  public static BoardCells of(BitGrid walls) {
    int columns = walls.columns();
    long[] words = walls.toWords();
    byte[] cells = new byte[walls.cellCount()];
    for (int first = 0; first < cells.length; first += Long.SIZE) {
      long wall = words[first / Long.SIZE];
      long up = ~(wall | bitsFrom(words, first - columns));
      long down = ~(wall | bitsFrom(words, first + columns));
      long left = ~(wall | bitsFrom(words, first - 1));
      long right = ~(wall | bitsFrom(words, first + 1));
      for (int shift = 0; shift < Math.min(Long.SIZE, cells.length - first); shift += Long.BYTES) {
        long eight = (spread(wall >>> shift) * WALL)
            | (spread(up >>> shift) << DirectionBits.UP)
            | (spread(down >>> shift) << DirectionBits.DOWN)
            | (spread(left >>> shift) << DirectionBits.LEFT)
            | (spread(right >>> shift) << DirectionBits.RIGHT);
        write(cells, first + shift, eight);
      }
    }
    return new BoardCells(walls.rows(), columns, closeEdges(cells, columns), /* features= */ 0);
  }

  /** Returns the 64 bits from index {@code first} on. Those outside {@code words} are clear. */
  private static long bitsFrom(long[] words, int first) {
    int word = first >> 6;
    long low = word >= 0 && word < words.length ? words[word] : 0;
    long high = word + 1 >= 0 && word + 1 < words.length ? words[word + 1] : 0;
    return (low >>> first) | (high << 1 << ~first);
  }

  /** Returns the low eight bits, each as the low bit of a byte of its own. */
  private static long spread(long bits) {
    return SPREAD[(int) bits & 0xFF];
  }

  /** Writes the bytes of {@code eight} from the lowest, as far as the cells go. */
  private static void write(byte[] cells, int index, long eight) {
    if (index <= cells.length - Long.BYTES) {
      EIGHT_CELLS.set(cells, index, eight);
      return;
    }
    for (int cell = index; cell < cells.length; cell++) {
      cells[cell] = (byte) (eight >>> (Byte.SIZE * (cell - index)));
    }
  }

  private static byte[] closeEdges(byte[] cells, int columns) {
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
    cells[index] &= (byte) ~(1 << way);
  }

  /** Returns this board with holes in some of its floor. */
  public BoardCells withHoles(Collection<Cell> holes) {
    byte[] changed = cells.clone();
    for (Cell hole : holes) {
      checkArgument(!isWall(indexOf(hole)), "the hole at %s is in a wall", hole);
      changed[indexOf(hole)] = (byte) ((cells[indexOf(hole)] & ~DirectionBits.ALL) | HOLE);
    }
    return new BoardCells(rows, columns, changed, features | (holes.isEmpty() ? 0 : HOLE));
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
    return new BoardCells(
        rows, columns, changed, features | (fenced.isEmpty() ? 0 : fenceBit(way)));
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

  /** Returns a bit for each of the 64 cells from {@code first} on that has one {@code flag}. */
  public long cellsWith(int flag, int first) {
    int end = Math.min(cells.length, first + Long.SIZE);
    int shift = Integer.numberOfTrailingZeros(flag);
    long bits = 0;
    int cell = first;
    for (; cell <= end - Long.BYTES; cell += Long.BYTES) {
      long eight = ((long) EIGHT_CELLS.get(cells, cell) >>> shift) & 0x0101_0101_0101_0101L;
      // The product gathers the low bit of each byte in the top byte.
      bits |= ((eight * 0x0102_0408_1020_4080L) >>> 56) << cell;
    }
    for (; cell < end; cell++) {
      bits |= ((cells[cell] >> shift) & 1L) << cell;
    }
    return bits;
  }

  public boolean hasHoles() {
    return (features & HOLE) != 0;
  }

  /** Returns true only if there is no hole and no fence. */
  public boolean hasOnlyWalls() {
    return features == 0;
  }

  public int indexOf(Cell cell) {
    return indexOf(cell.row(), cell.column());
  }

  public int indexOf(int row, int column) {
    if (!contains(row, column)) {
      throw new IllegalArgumentException(
          "cell " + Cell.of(row, column) + " is outside the board of " + rows + " x " + columns);
    }
    return row * columns + column;
  }

  public Cell cellAt(int index) {
    return Cell.of(index / columns, index % columns);
  }

  /** Returns what {@code offset} adds to an index, for a move that stays on the board. */
  public int delta(Offset offset) {
    return offset.rows() * columns + offset.columns();
  }
}
