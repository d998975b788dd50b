package dev.solvekit.statespace.grid.pathfinding;

import dev.solvekit.core.Components;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Meter;
import java.util.Arrays;

/**
 * The connected areas of a map whose cells open and close: two open cells have one label exactly if
 * a route joins them.
 *
 * <p>After a change, two of the cell's neighbours are flooded in turns, as Even and Shiloach (1981)
 * do. Either the floods meet, or the smaller area runs dry and is labelled anew. So a change costs
 * about as much as the way round the cell, or the smaller of the areas that it parts or joins.
 */
public final class Areas {
  private static final int WALL = -1;
  private static final int STRAIGHT_DIRECTIONS = 0b01010101;

  private final GridMap map;
  private final int directions;
  private final byte[] floodedBy;
  private final Flood one = new Flood((byte) 1);
  private final Flood other = new Flood((byte) 2);
  private int[] labels = {};
  private int nextLabel;

  public Areas(GridMap map) {
    this.map = map;
    directions = map.table.squeezes() ? 0xFF : STRAIGHT_DIRECTIONS;
    floodedBy = new byte[map.shape.cellCount()];
    labelAll();
  }

  private void labelAll() {
    Components components = Components.of(
        map.openCells(), map.table.squeezes() ? Offset.SURROUNDING : Offset.ORTHOGONAL);
    labels = components.labelsOr(WALL).toArray();
    nextLabel = components.count();
  }

  /** Returns whether a route leads from an open cell to {@code cell}. */
  public boolean connects(int open, int cell) {
    return labels[open] == labels[cell];
  }

  /** Opens a wall, and joins the areas round it. */
  public void open(int cell) {
    map.flip(cell);
    int[] around = neighbours(cell);
    labels[cell] = around.length == 0 ? nextLabel++ : labels[around[0]];
    for (int neighbour : around) {
      if (!connects(cell, neighbour)) {
        race(cell, neighbour);
        (one.isDry() ? one : other).label(labels[one.isDry() ? neighbour : cell]);
      }
    }
    reuseLabelsIfScarce();
  }

  /** Closes an open cell, and parts the areas that only it held together. */
  public void close(int cell) {
    map.flip(cell);
    labels[cell] = WALL;
    int[] around = neighbours(cell);
    for (int later = 1; later < around.length; later++) {
      for (int earlier = later - 1; earlier >= 0; earlier--) {
        if (connects(around[earlier], around[later])) {
          if (race(around[earlier], around[later])) {
            break;
          }
          (one.isDry() ? one : other).label(nextLabel++);
        }
      }
    }
    reuseLabelsIfScarce();
  }

  private void reuseLabelsIfScarce() {
    if (nextLabel > Integer.MAX_VALUE - Compass.COUNT) {
      labelAll();
    }
  }

  private int[] neighbours(int cell) {
    int open = map.openNeighbours(cell) & directions;
    int[] found = new int[Integer.bitCount(open)];
    for (int i = 0; open != 0; open &= open - 1) {
      found[i++] = cell + map.deltas[Integer.numberOfTrailingZeros(open)];
    }
    return found;
  }

  /** Returns whether the floods from two cells meet before one of them is dry. */
  private boolean race(int cell, int otherCell) {
    one.drain();
    other.drain();
    one.add(cell);
    other.add(otherCell);
    while (!one.isDry() && !other.isDry()) {
      if (one.spreadMeets(other) || other.spreadMeets(one)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the cell of {@code start}'s area that is nearest to {@code goal} in a straight line,
   * and of equals the first in reading order. It looks at square rings round the goal until no
   * further one can hold a nearer cell.
   */
  public int nearest(int start, int goal, Meter meter) {
    int goalRow = goal / map.columns;
    int goalColumn = goal % map.columns;
    int nearest = start;
    long least = squared(start / map.columns - goalRow, start % map.columns - goalColumn);
    for (int ring = 0; squared(ring, 0) <= least; ring++) {
      for (int row = Math.max(0, goalRow - ring);
          row <= goalRow + ring && row < map.shape.rows();
          row++) {
        boolean isEdge = Math.abs(row - goalRow) == ring;
        int left = isEdge ? Math.max(0, goalColumn - ring) : goalColumn - ring;
        int right = Math.min(map.columns - 1, goalColumn + ring);
        meter.tick();
        for (long column = left; column <= right; column += isEdge ? 1 : 2 * ring) {
          int cell = row * map.columns + (int) column;
          long distance = squared(row - goalRow, column - goalColumn);
          if (column >= 0
              && connects(start, cell)
              && (distance < least || (distance == least && cell < nearest))) {
            least = distance;
            nearest = cell;
          }
        }
      }
    }
    return nearest;
  }

  private static long squared(long rows, long columns) {
    return rows * rows + columns * columns;
  }

  /** A breadth-first search within one label, which advances one cell at a time. */
  private final class Flood {
    private final byte mark;
    private int[] cells = new int[64];
    private int size;
    private int spread;

    Flood(byte mark) {
      this.mark = mark;
    }

    void drain() {
      for (; size > 0; size--) {
        floodedBy[cells[size - 1]] = 0;
      }
      spread = 0;
    }

    void add(int cell) {
      if (size == cells.length) {
        cells = Arrays.copyOf(cells, 2 * size);
      }
      cells[size++] = cell;
      floodedBy[cell] = mark;
    }

    boolean isDry() {
      return spread == size;
    }

    boolean spreadMeets(Flood rival) {
      int cell = cells[spread++];
      for (int open = map.openNeighbours(cell) & directions; open != 0; open &= open - 1) {
        int next = cell + map.deltas[Integer.numberOfTrailingZeros(open)];
        if (floodedBy[next] != mark && connects(cell, next)) {
          if (floodedBy[next] == rival.mark) {
            return true;
          }
          add(next);
        }
      }
      return false;
    }

    void label(int label) {
      for (int i = 0; i < size; i++) {
        labels[cells[i]] = label;
      }
    }
  }
}
