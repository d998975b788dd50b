package dev.solvekit.dp;

import dev.solvekit.core.Offset;
import dev.solvekit.dp.grid.GridCursor;

/**
 * One step out of one state, as a rule or a cost sees it. Both of its cells are on the grid and
 * have data.
 *
 * <p>The engine reuses this object, so it is good only during the call that receives it.
 */
public final class DpStep {
  private final GridCursor at;

  DpStep(GridCursor at) {
    this.at = at;
  }

  /** Returns this step's place in the list given to {@link GridDp#steps}, from 0. */
  public int index() {
    return at.step;
  }

  /** Returns the way that this step goes. */
  public Offset offset() {
    return at.offsets.offset(at.step);
  }

  /** Returns the layer that this step leaves. */
  public int layer() {
    return at.layer;
  }

  /** Returns the row that this step leaves. */
  public int fromRow() {
    return at.row;
  }

  /** Returns the column that this step leaves. */
  public int fromColumn() {
    return at.column;
  }

  /** Returns the grid's value in the cell that this step leaves. */
  public int fromValue() {
    return at.fromValue;
  }

  /** Returns the row that this step enters. */
  public int toRow() {
    return at.row + offset().rows();
  }

  /** Returns the column that this step enters. */
  public int toColumn() {
    return at.column + offset().columns();
  }

  /** Returns the grid's value in the cell that this step enters. */
  public int toValue() {
    return at.toValue;
  }
}
