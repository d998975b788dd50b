package dev.solvekit.statespace.grid.pathfinding;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Grid;
import java.util.BitSet;

/**
 * The walls as they are now, with what a search reads of them: each cell's open neighbours, and the
 * cells at which a scan stops. Opening or closing a cell updates its eight neighbours alone.
 */
public final class GridMap {
  final Grid shape;
  final int columns;
  final ExitTable table;

  /** What each direction adds to an index. */
  final int[] deltas = new int[Compass.COUNT];

  private final BitSet walls;
  private final byte[] openNeighbours;

  /**
   * For each scanned direction, a bit for each cell: whether going straight on is not its only
   * exit. The bits are in the order in which that scan passes the cells, so a scan is a search for
   * the next set bit. It always finds one, as the edge is a wall.
   */
  private final long[][] stops = new long[Compass.COUNT][];

  /**
   * For each straight direction: the place of cell (0, 0), and what a row and a column add to it.
   */
  private final int[][] scanOrders;

  public GridMap(BitGrid initialWalls, ExitTable table) {
    this.table = table;
    shape = initialWalls;
    columns = shape.columns();
    walls = BitSet.valueOf(initialWalls.toWords());
    openNeighbours = new byte[shape.cellCount()];
    int last = shape.cellCount() - 1;
    scanOrders = new int[][] {
      {last, -1, -shape.rows()},
      {},
      {0, columns, 1},
      {},
      {0, 1, shape.rows()},
      {},
      {last, -columns, -1}
    };
    for (int direction = 0; direction < Compass.COUNT; direction++) {
      deltas[direction] = Compass.rows(direction) * columns + Compass.columns(direction);
      boolean isScanned = Compass.has(table.scanned(), direction);
      stops[direction] = new long[isScanned ? shape.cellCount() / Long.SIZE + 1 : 0];
      long[] blocked =
          initialWalls.shift(Compass.offset(direction).opposite(), true).toWords();
      for (int cell = 0; cell < openNeighbours.length; cell++) {
        openNeighbours[cell] |= (byte) ((~blocked[cell >>> 6] >>> cell & 1) << direction);
      }
    }
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < columns; column++) {
        markStops(row, column);
      }
    }
  }

  public boolean isWall(int cell) {
    return walls.get(cell);
  }

  BitGrid openCells() {
    return BitGrid.generate(
        shape.rows(), columns, (row, column) -> !isWall(row * columns + column));
  }

  int openNeighbours(int cell) {
    return Byte.toUnsignedInt(openNeighbours[cell]);
  }

  int exits(int cell, int entered) {
    return table.exits(entered, openNeighbours(cell));
  }

  /** Turns a wall into an open cell, or the reverse. */
  void flip(int cell) {
    walls.flip(cell);
    for (int direction = 0; direction < Compass.COUNT; direction++) {
      int row = cell / columns + Compass.rows(direction);
      int column = cell % columns + Compass.columns(direction);
      if (shape.contains(row, column)) {
        openNeighbours[cell + deltas[direction]] ^= (byte) Compass.bit(direction + 4);
        markStops(row, column);
      }
    }
  }

  /**
   * Returns the steps from a cell that has this exit to the next stop. Past {@code enough} steps it
   * may return any cell before that.
   */
  int scan(int row, int column, int direction, int enough) {
    long[] bits = stops[direction];
    int from = placeInScan(row, column, direction);
    int next = from + 1;
    long ahead = bits[next >>> 6] >>> next;
    while (ahead == 0 && next - from < enough) {
      next = (next | 63) + 1;
      ahead = bits[next >>> 6];
    }
    return next - from + (ahead == 0 ? 0 : Long.numberOfTrailingZeros(ahead));
  }

  private void markStops(int row, int column) {
    for (int direction = 0; direction < Compass.COUNT; direction += 2) {
      if (stops[direction].length > 0) {
        int place = placeInScan(row, column, direction);
        long isStop = exits(row * columns + column, direction) == Compass.bit(direction) ? 0 : 1;
        long word = stops[direction][place >>> 6];
        stops[direction][place >>> 6] = (word & ~(1L << place)) | (isStop << place);
      }
    }
  }

  /** Reading order for a scan to the right, column by column for one down, or their reverses. */
  private int placeInScan(int row, int column, int direction) {
    int[] order = scanOrders[direction];
    return order[0] + row * order[1] + column * order[2];
  }
}
