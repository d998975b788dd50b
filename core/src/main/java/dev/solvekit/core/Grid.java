package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A rectangle of at least one cell, stored flat in reading order. A cell's <i>index</i> is its
 * place in that order, which lets a hot loop name it with one {@code int}:
 *
 * <pre>
 *         column 0  1  2
 *   row 0        0  1  2
 *   row 1        3  4  5
 * </pre>
 *
 * <pre>{@code
 * Grid grid = CharGrid.parse("abc\ndef");
 * int index = grid.indexOf(1, 2); // 5
 * List<Cell> beside = grid.neighbours(grid.cellAt(index), Offset.ORTHOGONAL); // two cells
 * }</pre>
 *
 * <p>Grids are immutable and so thread-safe. They hold at most 2<sup>30</sup> cells.
 */
public abstract sealed class Grid permits BitGrid, CharGrid, IntGrid {
  private static final int MAX_CELLS = 1 << 30;

  private final int rows;
  private final int columns;

  Grid(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /**
   * Returns the number of cells in a grid of this size. A reader calls it to refuse a declared size
   * before it allocates anything.
   *
   * @throws IllegalArgumentException if no grid can have this size
   */
  public static int checkSize(long rows, long columns) {
    checkArgument(
        rows >= 1 && columns >= 1, "a grid needs a row and a column, not %s x %s", rows, columns);
    checkArgument(
        rows <= MAX_CELLS / columns,
        "a grid of %s x %s is past the limit of %s cells",
        rows,
        columns,
        MAX_CELLS);
    return (int) (rows * columns);
  }

  /** Returns the length of each of so many rows, or names the first that differs. */
  static int commonLength(int rows, IntUnaryOperator lengthOf) {
    int columns = rows == 0 ? 0 : lengthOf.applyAsInt(0);
    for (int row = 1; row < rows; row++) {
      int length = lengthOf.applyAsInt(row);
      checkArgument(
          length == columns, "row %s has %s cells, but row 0 has %s", row, length, columns);
    }
    checkSize(rows, columns);
    return columns;
  }

  /** Insists that {@code layer}, such as a mask or costs, has this grid's rows and columns. */
  public final void checkSameSize(Grid layer) {
    checkArgument(
        layer.rows == rows && layer.columns == columns,
        "expected a grid of %s x %s, not %s x %s",
        rows,
        columns,
        layer.rows,
        layer.columns);
  }

  /** Returns the number of rows. */
  public final int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public final int columns() {
    return columns;
  }

  /** Returns the number of cells. */
  public final int cellCount() {
    return rows * columns;
  }

  /** Returns whether {@code (row, column)} lies on this grid. */
  public final boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** Returns whether {@code cell} lies on this grid. */
  public final boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  /**
   * Returns the index of {@code (row, column)}.
   *
   * @throws IllegalArgumentException if it lies outside this grid
   */
  public final int indexOf(int row, int column) {
    if (!contains(row, column)) {
      throw outside("cell " + Cell.of(row, column));
    }
    return row * columns + column;
  }

  /**
   * Returns the index of {@code cell}.
   *
   * @throws IllegalArgumentException if it lies outside this grid
   */
  public final int indexOf(Cell cell) {
    return indexOf(cell.row(), cell.column());
  }

  /**
   * Returns the cell that has {@code index}.
   *
   * @throws IllegalArgumentException if no cell has
   */
  public final Cell cellAt(int index) {
    return Cell.of(checkIndex(index, cellCount()) / columns, index % columns);
  }

  /**
   * Returns the cells of this grid that {@code steps} lead to from {@code cell}, in their order.
   */
  public final List<Cell> neighbours(Cell cell, List<Offset> steps) {
    indexOf(cell);
    List<Cell> found = new ArrayList<>(steps.size());
    for (Offset step : steps) {
      if (contains(cell.row() + step.rows(), cell.column() + step.columns())) {
        found.add(cell.plus(step));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns the cells of the first and last row and column, each once, in reading order. */
  public final List<Cell> edgeCells() {
    List<Cell> edge = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      int stride = row == 0 || row == rows - 1 ? 1 : Math.max(1, columns - 1);
      for (int column = 0; column < columns; column += stride) {
        edge.add(Cell.of(row, column));
      }
    }
    return Collections.unmodifiableList(edge);
  }

  /** Takes the length from the caller's array, so that the JIT drops its own bounds check. */
  final int checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw outside("index " + index);
    }
    return index;
  }

  private IllegalArgumentException outside(String what) {
    return new IllegalArgumentException(what + " is outside the grid of " + rows + " x " + columns);
  }
}
