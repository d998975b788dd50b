package dev.solvekit.dp.grid;

import dev.solvekit.core.Cell;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.stream.Collectors;

/** An immutable list of cells that is stored as their indices, four bytes each. */
public final class CellList extends AbstractList<Cell> implements RandomAccess {
  private static final int MOST_SHOWN = 12;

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
    String shown = stream().limit(MOST_SHOWN).map(Cell::format).collect(Collectors.joining(" -> "));
    int hidden = size() - MOST_SHOWN - 1;
    if (hidden < 0) {
      return shown;
    }
    return shown + (hidden == 0 ? "" : " -> " + hidden + " more") + " -> " + get(size() - 1);
  }
}
