package dev.solvekit.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.dp.grid.CellList;
import java.util.List;

/** The allowed steps lead in a circle, so a value would depend on itself. */
public final class GridCycleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int[] indices;
  private final int columns;

  GridCycleException(int[] indices, int columns) {
    super(describe(new CellList(indices, columns)));
    this.indices = indices;
    this.columns = columns;
  }

  private static String describe(CellList cells) {
    return "the steps lead in a cycle: " + cells.abridged() + " -> " + cells.get(0);
  }

  /** Returns the cycle: each cell steps to the next, and the last to the first. */
  public List<Cell> cells() {
    return new CellList(indices, columns);
  }
}
