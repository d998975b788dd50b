package dev.solvekit.benchmarks.geometry;

import dev.solvekit.core.IntGrid;
import java.util.Random;

/** Ways to settle a square grid. All but the first are hard for simple bounds. */
public enum Population {
  /** From 1 to 100 people in each cell. */
  UNIFORM,
  /** The same, with a billion in one cell. */
  DOMINANT_CELL,
  /** Nobody but in twelve cells. */
  DOZEN_CELLS;

  IntGrid generate(int side, Random random) {
    int[] cells = this == DOZEN_CELLS
        ? new int[side * side]
        : random.ints(side * (long) side, 1, 101).toArray();
    if (this == DOMINANT_CELL) {
      cells[random.nextInt(cells.length)] = 1_000_000_000;
    } else if (this == DOZEN_CELLS) {
      random.ints(12, 0, cells.length).forEach(cell -> cells[cell] = random.nextInt(1, 1_000_000));
    }
    return IntGrid.copyOf(side, side, cells);
  }
}
