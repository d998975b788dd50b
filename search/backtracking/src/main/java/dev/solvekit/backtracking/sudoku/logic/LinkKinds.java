package dev.solvekit.backtracking.sudoku.logic;

/** The links that a chain may use. A link is within a cell, or for one digit within a unit. */
public enum LinkKinds {
  /** Only links within units, so that the chain stays on one digit. */
  X,
  /** Strong links within cells, and weak links within units. */
  XY,
  ALL;

  boolean hasStrong(boolean withinCell) {
    return this == ALL || withinCell == (this == XY);
  }

  boolean hasWeak(boolean withinCell) {
    return this == ALL || !withinCell;
  }
}
