package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A rectangle of at least one cell: its top left cell and its size. Immutable.
 *
 * <pre>{@code
 * IntGrid middle = IntGrid.parse("1 2 3\n4 5 6").crop(Bounds.of(0, 1, 2, 1)); // 2 above 5
 * }</pre>
 */
public record Bounds(int top, int left, int rows, int columns) {
  /** Refuses a rectangle without a cell, or with one whose row or column is no {@code int}. */
  public Bounds {
    checkArgument(
        rows >= 1 && columns >= 1, "bounds need a row and a column, not %s x %s", rows, columns);
    checkArgument(
        top <= Integer.MAX_VALUE - (rows - 1) && left <= Integer.MAX_VALUE - (columns - 1),
        "bounds of %s x %s from (%s, %s) pass the greatest int",
        rows,
        columns,
        top,
        left);
  }

  /** Returns the rectangle of {@code rows} by {@code columns} from the cell {@code (top, left)}. */
  public static Bounds of(int top, int left, int rows, int columns) {
    return new Bounds(top, left, rows, columns);
  }

  /** Returns the last row. */
  public int bottom() {
    return top + rows - 1;
  }

  /** Returns the last column. */
  public int right() {
    return left + columns - 1;
  }
}
