package dev.solvekit.geometry.trees;

import static java.lang.Math.min;

import java.util.function.IntUnaryOperator;

/**
 * A segment tree of segment trees, walked from the leaves up (after Bentley, "Decomposable
 * searching problems", 1979). In each dimension the leaves are the second half of the nodes.
 * Invariant: any other node {@code n} holds the lesser of {@code 2n} and {@code 2n + 1}. A change
 * or a query takes O(log rows &times; log columns).
 */
public final class MinimumTree {
  /** How many entries the tree takes for each cell. */
  public static final int ENTRIES_PER_CELL = 4;

  private final int rows;
  private final int columns;
  private final int width;
  private final int[] nodes;

  /** Builds the tree in {@code nodes}, from the value of each cell's index. */
  public MinimumTree(
      int rows, int columns, int[] nodes, IntUnaryOperator valueAt, Runnable beforeRow) {
    this.rows = rows;
    this.columns = columns;
    this.width = 2 * columns;
    this.nodes = nodes;
    for (int row = 0; row < rows; row++) {
      beforeRow.run();
      int start = (rows + row) * width;
      for (int column = 0; column < columns; column++) {
        nodes[start + columns + column] = valueAt.applyAsInt(row * columns + column);
      }
      for (int c = columns - 1; c > 0; c--) {
        nodes[start + c] = min(nodes[start + 2 * c], nodes[start + 2 * c + 1]);
      }
    }
    for (int r = rows - 1; r > 0; r--) {
      beforeRow.run();
      for (int c = 1; c < width; c++) {
        mergeRows(r, c);
      }
    }
  }

  public void set(int row, int column, int value) {
    int start = (rows + row) * width;
    nodes[start + columns + column] = value;
    for (int c = (columns + column) / 2; c > 0; c /= 2) {
      nodes[start + c] = min(nodes[start + 2 * c], nodes[start + 2 * c + 1]);
    }
    for (int r = (rows + row) / 2; r > 0; r /= 2) {
      for (int c = columns + column; c > 0; c /= 2) {
        mergeRows(r, c);
      }
    }
  }

  /** Returns the least value of a rectangle that is not empty. */
  public int least(int top, int left, int endRow, int endColumn) {
    int least = Integer.MAX_VALUE;
    for (int low = rows + top, high = rows + endRow; low < high; low = (low + 1) / 2, high /= 2) {
      least = low % 2 == 1 ? min(least, leastInRow(low, left, endColumn)) : least;
      least = high % 2 == 1 ? min(least, leastInRow(high - 1, left, endColumn)) : least;
    }
    return least;
  }

  /**
   * Reading a node that its parent will cover too does no harm to a minimum, and saves a branch.
   */
  private int leastInRow(int r, int left, int endColumn) {
    int least = Integer.MAX_VALUE;
    for (int low = columns + left, high = columns + endColumn;
        low < high;
        low = (low + 1) / 2, high /= 2) {
      least = min(least, min(nodes[r * width + low], nodes[r * width + high - 1]));
    }
    return least;
  }

  private void mergeRows(int r, int c) {
    nodes[r * width + c] = min(nodes[2 * r * width + c], nodes[(2 * r + 1) * width + c]);
  }
}
