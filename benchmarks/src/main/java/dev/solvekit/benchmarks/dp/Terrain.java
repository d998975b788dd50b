package dev.solvekit.benchmarks.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.Random;

/** Square terrains on which descents from the top left cell reach most of the grid. */
public enum Terrain {
  /** Falls by one with each step right or down. */
  SLOPE,
  /** Winds inwards, so that one descent covers every cell. */
  SPIRAL,
  /** A slope with noise, so that the allowed steps cannot be predicted. */
  ROUGH;

  IntGrid heights(int side) {
    Random random = new Random(1);
    return IntGrid.generate(side, side, (row, column) -> switch (this) {
      case SLOPE -> -row - column;
      case SPIRAL -> cellsInwards(side, row, column);
      case ROUGH -> -10 * (row + column) + (row + column < 9 ? 0 : random.nextInt(17));
    });
  }

  Cell goal(int side) {
    return this == SPIRAL ? Cell.of(side / 2, (side - 1) / 2) : Cell.of(side - 1, side - 1);
  }

  private static int cellsInwards(int side, int row, int column) {
    int ring = Math.min(Math.min(row, column), side - 1 - Math.max(row, column));
    int ringSide = side - 2 * ring;
    int along = row + column - 2 * ring;
    return ringSide * ringSide - (row <= column ? along : 4 * (ringSide - 1) - along);
  }

  /** Returns rolling hills with a little noise, on which rivers run for hundreds of cells. */
  static IntGrid hills(int side) {
    Random random = new Random(1);
    return IntGrid.generate(side, side, (row, column) -> {
      double swell = 4000 * Math.sin(row / 190.0) * Math.cos(column / 230.0);
      return (int) swell + 5 * row + 3 * column + random.nextInt(10);
    });
  }
}
