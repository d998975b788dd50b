package dev.solvekit.backtracking.constraints.domains;

import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * Words of state, called cells, and the log of their old values that lets a search take changes
 * back in the time that they took to make. Not thread-safe.
 */
public class Trail {
  private final WalkBudget budget;
  private long[] cells;
  private int cellCount;
  private int[] changedCells = {};
  private long[] oldValues = {};
  private int size;

  Trail(int cellCount, WalkBudget budget) {
    this.budget = budget;
    this.cells = budget.longs(cellCount);
    this.cellCount = cellCount;
  }

  /** Adds {@code count} cells that hold 0, and returns the number of the first. */
  public final int addCells(int count) {
    cells = budget.ensure(cells, (long) cellCount + count);
    cellCount += count;
    return cellCount - count;
  }

  public final long cell(int cell) {
    return cells[cell];
  }

  /** Sets a cell for good, before the search starts. */
  public final void initialize(int cell, long value) {
    cells[cell] = value;
  }

  public final void write(int cell, long value) {
    if (size == changedCells.length) {
      changedCells = budget.ensure(changedCells, size + 64L);
      oldValues = budget.ensure(oldValues, changedCells.length);
    }
    changedCells[size] = cell;
    oldValues[size++] = cells[cell];
    cells[cell] = value;
  }

  /** Returns the number of changes that stand. */
  public final int mark() {
    return size;
  }

  /** Returns the cell of each change, in order. */
  public final int[] changedCells() {
    return changedCells;
  }

  /** Takes back the changes since {@code mark}. */
  public final void restore(int mark) {
    for (int i = size - 1; i >= mark; i--) {
      cells[changedCells[i]] = oldValues[i];
    }
    size = mark;
  }

  /** Takes over the cells of another store of the same model. */
  public final void copyCells(Trail other) {
    System.arraycopy(other.cells, 0, cells, 0, cellCount);
  }
}
