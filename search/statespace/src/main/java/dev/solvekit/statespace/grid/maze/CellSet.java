package dev.solvekit.statespace.grid.maze;

import dev.solvekit.statespace.dense.IdSet;
import java.util.Arrays;

/**
 * Some cells of a board, in memory that follows their number and not the board's size. A bit for
 * each value of a cell's low bits turns most other cells away before the binary search. Immutable.
 */
public final class CellSet {
  private final int[] sorted;

  /** At least a word for each cell of the set, so about one bit in 64 is set. */
  private final long[] filter;

  /** Takes over {@code cells}, which may have repeats. */
  public CellSet(int[] cells) {
    sorted = IdSet.distinct(cells, cells.length);
    filter = new long[Integer.highestOneBit(2 * Math.min(sorted.length, 1 << 23) + 1)];
    for (int cell : sorted) {
      filter[(cell >>> 6) & (filter.length - 1)] |= 1L << cell;
    }
  }

  /** Returns the place of {@code cell} in ascending order, or a negative number. */
  int placeOf(int cell) {
    boolean mayBeIn = (filter[(cell >>> 6) & (filter.length - 1)] >>> cell & 1) != 0;
    return mayBeIn ? Arrays.binarySearch(sorted, cell) : -1;
  }

  public boolean contains(int cell) {
    return placeOf(cell) >= 0;
  }
}
