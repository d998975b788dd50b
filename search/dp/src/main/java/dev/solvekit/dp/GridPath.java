package dev.solvekit.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.dp.grid.CellList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path over a grid, and what it costs. Immutable; four bytes a cell. */
public final class GridPath {
  private final CellList cells;
  private final long cost;

  GridPath(CellList cells, long cost) {
    this.cells = cells;
    this.cost = cost;
  }

  /** Returns the cells from the start to the end, both included. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns what the path was chosen by: its cost, or its number of steps. */
  public long cost() {
    return cost;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GridPath path && cost == path.cost && cells.equals(path.cells);
  }

  @Override
  public int hashCode() {
    return 31 * cells.hashCode() + Long.hashCode(cost);
  }

  @Override
  public String toString() {
    return cells.abridged() + " at cost " + cost;
  }
}
