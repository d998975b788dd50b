package dev.solvekit.benchmarks.geometry;

import dev.solvekit.core.IntGrid;

/** Gerrymandering by trying every division, with each district's total from a few table entries. */
public final class ExhaustiveDivisions {
  private final int n;

  // Running totals, over the rows above r, of the cells to the left of a line that reaches column c
  // in row r. The line is upright, falls to the right or falls to the left.
  private final int[][] upright;
  private final int[][] rightward;
  private final int[][] leftward;

  private ExhaustiveDivisions(IntGrid people) {
    n = people.rows();
    upright = new int[n + 1][n + 2];
    rightward = new int[n + 1][n + 2];
    leftward = new int[n + 1][n + 2];
    for (int r = 0; r < n; r++) {
      int before = 0;
      for (int c = 1; c <= n; c++) {
        before += people.get(r, c - 1);
        upright[r + 1][c] = upright[r][c] + before;
        rightward[r + 1][c + 1] = rightward[r][c] + before;
        leftward[r + 1][c - 1] = leftward[r][c] + before;
      }
    }
  }

  public static long leastGap(IntGrid people) {
    ExhaustiveDivisions sums = new ExhaustiveDivisions(people);
    int least = Integer.MAX_VALUE;
    for (int x = 0; x < sums.n; x++) {
      for (int y = 0; y < sums.n; y++) {
        for (int d1 = 1; y - d1 >= 0; d1++) {
          for (int d2 = 1; y + d2 < sums.n && x + d1 + d2 < sums.n; d2++) {
            least = Math.min(least, sums.gap(x, y, d1, d2));
          }
        }
      }
    }
    return least;
  }

  private int gap(int x, int y, int d1, int d2) {
    int end = x + d1 + d2 + 1;
    int bottom = y - d1 + d2;
    int everyone = upright[n][n];
    int toRight = upright[x + d2 + 1][n];
    int first = upright[x][y + 1] + leftward[x + d1][y - d1] - leftward[x][y];
    int second =
        toRight - upright[x][y + 1] - (rightward[x + d2 + 1][y + d2 + 2] - rightward[x][y + 1]);
    int below = upright[n][bottom] - upright[end][bottom];
    int third = rightward[end][bottom + 1] - rightward[x + d1][y - d1] + below;
    int fourth =
        everyone - toRight - below - (leftward[end][bottom] - leftward[x + d2 + 1][y + d2]);
    int fifth = everyone - first - second - third - fourth;
    return Math.max(Math.max(Math.max(first, second), Math.max(third, fourth)), fifth)
        - Math.min(Math.min(Math.min(first, second), Math.min(third, fourth)), fifth);
  }
}
