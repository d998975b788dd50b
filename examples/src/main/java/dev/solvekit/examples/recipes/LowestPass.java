package dev.solvekit.examples.recipes;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;

/**
 * A route crosses a grid of heights from the top left cell to the bottom right one. How low can its
 * highest cell be?
 */
public final class LowestPass {
  private LowestPass() {}

  public static long solve(int[][] heights) {
    return Math.max(
        heights[0][0],
        Maze.on(Board.of(heights.length, heights[0].length))
            .stepCost(step -> heights[step.toRow()][step.toColumn()])
            .from(Cell.of(0, 0))
            .to(Cell.of(heights.length - 1, heights[0].length - 1))
            .leastBottleneck()
            .orElseThrow()
            .cost());
  }
}
