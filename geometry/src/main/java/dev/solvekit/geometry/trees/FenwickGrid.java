package dev.solvekit.geometry.trees;

import dev.solvekit.core.IntGrid;

/**
 * A Fenwick tree of Fenwick trees (Fenwick, "A new data structure for cumulative frequency tables",
 * 1994). Invariant: entry {@code (r, c)} is the sum of the rows from {@code r & (r + 1)} to
 * {@code r}, within the columns from {@code c & (c + 1)} to {@code c}. An addition or a sum takes
 * O(log rows &times; log columns), and wraps.
 */
public final class FenwickGrid {
  private final int rows;
  private final int columns;
  private final long[] entries;

  /** Takes an array of zeros, one for each cell. */
  public FenwickGrid(int rows, int columns, long[] zeros) {
    this.rows = rows;
    this.columns = columns;
    this.entries = zeros;
  }

  /** Replaces the zeros by a grid, and returns the sum of its absolute values. */
  public long load(IntGrid grid, Runnable beforeRow) {
    long magnitude = 0;
    long[] prefixes = new long[columns + 1];
    for (int row = 0; row < rows; row++) {
      beforeRow.run();
      int start = row * columns;
      long prefix = 0;
      for (int column = 0; column < columns; column++) {
        long value = grid.get(start + column);
        magnitude += Math.abs(value);
        prefix += value;
        prefixes[column + 1] = prefix;
        entries[start + column] += prefix - prefixes[column & (column + 1)];
      }
      int parent = row | (row + 1);
      for (int column = 0; parent < rows && column < columns; column++) {
        entries[parent * columns + column] += entries[start + column];
      }
    }
    return magnitude;
  }

  /** Adds to a cell. One that is past the last row or column changes nothing. */
  public void add(int row, int column, long amount) {
    for (int r = row; r < rows; r |= r + 1) {
      for (int c = column; c < columns; c |= c + 1) {
        entries[r * columns + c] += amount;
      }
    }
  }

  /**
   * Returns the sum of a rectangle. The walks down from its two ends stop where they meet, as the
   * rest would cancel, so a small rectangle takes few steps.
   */
  public long sum(int top, int left, int endRow, int endColumn) {
    long sum = 0;
    int lower = endRow;
    for (; lower > top; lower &= lower - 1) {
      sum += sumInRow(lower - 1, left, endColumn);
    }
    for (int upper = top; upper > lower; upper &= upper - 1) {
      sum -= sumInRow(upper - 1, left, endColumn);
    }
    return sum;
  }

  private long sumInRow(int row, int left, int endColumn) {
    int before = row * columns - 1;
    long sum = 0;
    int right = endColumn;
    for (; right > left; right &= right - 1) {
      sum += entries[before + right];
    }
    for (int c = left; c > right; c &= c - 1) {
      sum -= entries[before + c];
    }
    return sum;
  }
}
