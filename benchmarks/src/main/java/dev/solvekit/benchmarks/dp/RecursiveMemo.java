package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.Arrays;

/**
 * The textbook count of descents: recursion with a table of {@code int}. It tries the vertical
 * steps first, which is its faster order on a slope.
 */
public final class RecursiveMemo {
  public static final int MODULUS = 1_000_000_007;
  private static final int[] DOWN = {-1, 1, 0, 0};
  private static final int[] ACROSS = {0, 0, -1, 1};

  private final int[][] heights;
  private final int[][] memo;

  private RecursiveMemo(int[][] heights, Cell goal) {
    this.heights = heights;
    this.memo = new int[heights.length][heights.length];
    for (int[] row : memo) {
      Arrays.fill(row, -1);
    }
    memo[goal.row()][goal.column()] = 1;
  }

  /** Counts the descents of a square grid from its top left cell, modulo {@link #MODULUS}. */
  public static long count(int[][] heights, Cell goal) {
    return new RecursiveMemo(heights, goal).from(0, 0);
  }

  public static int[][] rowsOf(IntGrid grid) {
    int[][] rows = new int[grid.rows()][grid.columns()];
    for (int row = 0; row < rows.length; row++) {
      int current = row;
      Arrays.setAll(rows[row], column -> grid.get(current, column));
    }
    return rows;
  }

  private int from(int row, int column) {
    if (memo[row][column] >= 0) {
      return memo[row][column];
    }
    int side = heights.length;
    int paths = 0;
    for (int step = 0; step < 4; step++) {
      int r = row + DOWN[step];
      int c = column + ACROSS[step];
      if (r >= 0 && c >= 0 && r < side && c < side && heights[r][c] < heights[row][column]) {
        paths = (paths + from(r, c)) % MODULUS;
      }
    }
    memo[row][column] = paths;
    return paths;
  }
}
