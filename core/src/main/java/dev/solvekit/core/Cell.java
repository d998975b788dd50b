package dev.solvekit.core;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.TextCursor;

/**
 * A place on a grid, counted from 0, with row 0 at the top. Cells sort in reading order. A cell
 * belongs to no grid, so it may lie outside one. Immutable.
 *
 * <pre>{@code
 * Cell next = Cell.of(2, 3).plus(Direction.UP); // (1, 3)
 * int steps = next.manhattanDistance(Cell.of(0, 0)); // 4
 * }</pre>
 */
public record Cell(int row, int column) implements Comparable<Cell> {
  /** Returns the cell at {@code (row, column)}. */
  public static Cell of(int row, int column) {
    return new Cell(row, column);
  }

  /**
   * Reads a cell written as {@code (3, 4)}.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Cell parse(CharSequence text) {
    return TextCursor.readPair(text, "a row", "a column", Cell::new);
  }

  /** Returns the next cell in {@code direction}. */
  public Cell plus(Direction direction) {
    return plus(direction.offset());
  }

  /**
   * Returns the cell that lies {@code offset} away.
   *
   * @throws ArithmeticException if its row or column is no {@code int}
   */
  public Cell plus(Offset offset) {
    return new Cell(Math.addExact(row, offset.rows()), Math.addExact(column, offset.columns()));
  }

  /**
   * Returns the offset that leads from {@code origin} to this cell.
   *
   * @throws ArithmeticException if a difference is no {@code int}
   */
  public Offset minus(Cell origin) {
    return new Offset(
        Math.subtractExact(row, origin.row), Math.subtractExact(column, origin.column));
  }

  /**
   * Returns the number of orthogonal steps to {@code other} on an empty grid.
   *
   * @throws ArithmeticException if it is no {@code int}
   */
  public int manhattanDistance(Cell other) {
    return Math.toIntExact(gap(row, other.row) + gap(column, other.column));
  }

  /**
   * Returns the number of a king's moves to {@code other} on an empty grid.
   *
   * @throws ArithmeticException if it is no {@code int}
   */
  public int chebyshevDistance(Cell other) {
    return Math.toIntExact(Math.max(gap(row, other.row), gap(column, other.column)));
  }

  /** Returns the length of the straight line to {@code other}. */
  public double euclideanDistance(Cell other) {
    return Math.hypot((double) gap(row, other.row), (double) gap(column, other.column));
  }

  private static long gap(int one, int other) {
    return Math.abs((long) one - other);
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return "(" + row + ", " + column + ")";
  }

  @Override
  public int compareTo(Cell other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }

  @Override
  public int hashCode() {
    return Hashing.ofPair(row, column);
  }

  @Override
  public String toString() {
    return format();
  }
}
