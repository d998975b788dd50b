package dev.solvekit.examples.recipes;

import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.permutation.GridPermutation;

/**
 * A turn {top, left, side} names a square within a grid of numbers, and moves every number in it
 * one cell clockwise along its ring: the square's border, the border of what is inside that, and so
 * on. The whole list of {@code turns} is carried out {@code repeats} times (0 to 10^18). Returns
 * the sum over the final grid of each number times its position, counted from 1 row by row.
 */
public final class TurningRings {
  private TurningRings() {}

  public static long solve(int[][] grid, int[][] turns, long repeats) {
    GridPermutation.Builder pass = GridPermutation.builder(grid.length, grid[0].length);
    for (int[] turn : turns) {
      for (int ring = 0, side = turn[2]; side > 1; ring++, side -= 2) {
        pass.turnRing(turn[0] + ring, turn[1] + ring, side, side, 1);
      }
    }
    IntGrid last = pass.build().power(repeats).apply(IntGrid.copyOf(grid));
    long sum = 0;
    for (int i = 0; i < last.cellCount(); i++) {
      sum += (i + 1L) * last.get(i);
    }
    return sum;
  }
}
