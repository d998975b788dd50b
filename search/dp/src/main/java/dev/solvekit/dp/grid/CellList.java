package dev.solvekit.dp.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.dp.order.Chains;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of cells that is stored as their indices, four bytes each. */
public final class CellList extends AbstractList<Cell> implements RandomAccess {
  private final int[] indices;
  private final int columns;

  public CellList(int[] indices, int columns) {
    this.indices = indices;
    this.columns = columns;
  }

  @Override
  public Cell get(int position) {
    return Cell.of(indices[position] / columns, indices[position] % columns);
  }

  @Override
  public int size() {
    return indices.length;
  }

  /** Returns the cells joined by arrows, with the middle of a long list left out. */
  public String abridged() {
    return Chains.abridged(this, Cell::format);
  }
}
