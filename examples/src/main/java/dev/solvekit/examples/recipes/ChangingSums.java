package dev.solvekit.examples.recipes;

import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.RectangleSums;

/**
 * The {@code operations} are carried out in order on a grid of numbers from -10^6 to 10^6. An
 * operation with three entries, {row, column, number}, replaces the number in a cell by another in
 * that range. One with four, {top, left, bottom, right}, asks for the sum of a rectangle of one or
 * more cells within the grid, all four bounds included. Returns a checksum that starts at 0 and
 * becomes {@code checksum * 31 + sum} with each answer, in {@code long} arithmetic that wraps
 * around.
 */
public final class ChangingSums {
  private ChangingSums() {}

  public static long solve(int[][] grid, int[][] operations) {
    RectangleSums sums = RectangleSums.of(IntGrid.copyOf(grid));
    long checksum = 0;
    for (int[] o : operations) {
      if (o.length == 3) {
        sums.set(o[0], o[1], o[2]);
      } else {
        checksum = checksum * 31 + sums.sumRectangle(o[0], o[1], o[2] - o[0] + 1, o[3] - o[1] + 1);
      }
    }
    return checksum;
  }
}
