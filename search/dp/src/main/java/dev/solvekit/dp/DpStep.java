package dev.solvekit.dp;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import java.util.List;

/**
 * One step out of one state, as a rule or a cost sees it. Both of its cells are on the grid and
 * have data.
 *
 * <p>The engine reuses this object, so it is good only during the call that receives it.
 */
public final class DpStep {
  private final IntGrid grid;
  private final Offset[] offsets;
  private int row;
  private int column;
  private int layer;
  private int index;

  DpStep(IntGrid grid, List<Offset> offsets) {
    this.grid = grid;
    this.offsets = offsets.toArray(new Offset[0]);
  }

  DpStep moveTo(int state, int step) {
    layer = state < grid.cellCount() ? 0 : state / grid.cellCount();
    int cell = state - layer * grid.cellCount();
    row = cell / grid.columns();
    column = cell - row * grid.columns();
    index = step;
    return this;
  }

  /** Returns this step's place in the list given to {@link GridDp#steps}, from 0. */
  public int index() {
    return index;
  }

  /** Returns the way that this step goes. */
  public Offset offset() {
    return offsets[index];
  }

  /** Returns the layer that this step leaves. */
  public int layer() {
    return layer;
  }

  /** Returns the row that this step leaves. */
  public int fromRow() {
    return row;
  }

  /** Returns the column that this step leaves. */
  public int fromColumn() {
    return column;
  }

  /** Returns the grid's value in the cell that this step leaves. */
  public int fromValue() {
    return grid.get(row, column);
  }

  /** Returns the row that this step enters. */
  public int toRow() {
    return row + offset().rows();
  }

  /** Returns the column that this step enters. */
  public int toColumn() {
    return column + offset().columns();
  }

  /** Returns the grid's value in the cell that this step enters. */
  public int toValue() {
    return grid.get(toRow(), toColumn());
  }
}
