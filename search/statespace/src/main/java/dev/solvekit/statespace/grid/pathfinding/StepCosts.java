package dev.solvekit.statespace.grid.pathfinding;

import dev.solvekit.core.IntGrid;
import org.jspecify.annotations.Nullable;

/** What steps cost, and the least that any way between two cells can: the octile distance. */
public final class StepCosts {
  private final long straight;
  private final long diagonal;
  private final @Nullable IntGrid cellFactors;
  private final boolean hasDiagonals;

  /** The least factor of a cell that is or has been open. */
  private int leastFactor = Integer.MAX_VALUE;

  private long leastStraight;
  private long leastDiagonal;

  public StepCosts(int straight, int diagonal, @Nullable IntGrid cellFactors, GridMap map) {
    this.straight = straight;
    this.diagonal = diagonal;
    this.cellFactors = cellFactors;
    hasDiagonals = map.table.hasDiagonals();
    for (int cell = 0; cell < (cellFactors == null ? 1 : cellFactors.cellCount()); cell++) {
      if (cellFactors == null || !map.isWall(cell)) {
        noteOpen(cell);
      }
    }
  }

  /** Keeps the estimate a lower bound, now that {@code cell} can be entered. */
  public void noteOpen(int cell) {
    leastFactor = Math.min(leastFactor, factor(cell));
    // Two cheap diagonals stand in for two straight steps, and two straight ones for a diagonal.
    leastStraight = (hasDiagonals ? Math.min(straight, diagonal) : straight) * leastFactor;
    leastDiagonal = (hasDiagonals ? Math.min(diagonal, 2 * straight) : 2 * straight) * leastFactor;
  }

  long into(int cell, int direction) {
    return (straight + (direction & 1) * (diagonal - straight)) * factor(cell);
  }

  long leastStraight() {
    return leastStraight;
  }

  /** Returns a consistent lower bound on the cost of going so far down and across. */
  long estimate(int rows, int columns) {
    int down = Math.abs(rows);
    int across = Math.abs(columns);
    return Math.min(down, across) * leastDiagonal + Math.abs(down - across) * leastStraight;
  }

  private int factor(int cell) {
    return cellFactors == null ? 1 : cellFactors.get(cell);
  }
}
