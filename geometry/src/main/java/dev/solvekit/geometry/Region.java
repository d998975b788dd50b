package dev.solvekit.geometry;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.primitives.Ints.saturatedCast;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.geometry.prefixes.Outline;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A convex set of cells whose sides run along rows, columns and the two diagonals.
 *
 * <pre>
 *   rectangle      tiltedRectangle    diamond      rightTriangle
 *
 *    # # # #          . # . .          . # .          # . .
 *    # # # #          # # # .          # # #          # # .
 *                     . # # #          . # .          # # #
 *                     . . # .
 * </pre>
 *
 * <p>Cut any other shape out of {@link #all}:
 *
 * <pre>{@code
 * Region band = Region.all().withinRows(0, 9).withinDiagonals(-1, 1);
 * long cells = band.area(); // 30
 * }</pre>
 *
 * <p>A region belongs to no grid, so it may reach past one's edges. Regions are equal if they hold
 * the same cells. All operations but {@link #cells} take constant time. Immutable and thread-safe.
 */
public final class Region {
  /** The last row or column of any grid. Twice this is still an {@code int}. */
  private static final int EDGE = (1 << 30) - 1;

  private static final int FAR = Integer.MAX_VALUE;
  private static final Region ALL = new Region(-EDGE, EDGE, -EDGE, EDGE, -FAR, FAR, -FAR, FAR);

  /** The corner of a triangle that has the right angle. */
  public enum Corner {
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_LEFT,
    BOTTOM_RIGHT;

    boolean isTop() {
      return this == TOP_LEFT || this == TOP_RIGHT;
    }

    boolean isLeft() {
      return this == TOP_LEFT || this == BOTTOM_LEFT;
    }
  }

  // The four ranges, ends included. They may be wider than the cells need: see Outline.
  private final int top;
  private final int bottom;
  private final int left;
  private final int right;
  private final int firstDiagonal;
  private final int lastDiagonal;
  private final int firstAntidiagonal;
  private final int lastAntidiagonal;

  private Region(int top, int bottom, int left, int right, int d0, int d1, int a0, int a1) {
    this.top = top;
    this.bottom = bottom;
    this.left = left;
    this.right = right;
    this.firstDiagonal = d0;
    this.lastDiagonal = d1;
    this.firstAntidiagonal = a0;
    this.lastAntidiagonal = a1;
  }

  /**
   * Returns the cells whose row and column are each less than 2<sup>30</sup> from 0. That covers
   * every grid, and every other region is clipped to it.
   */
  public static Region all() {
    return ALL;
  }

  /** Returns the cells of {@code grid}. */
  public static Region of(Grid grid) {
    return ALL.withinRows(0, grid.rows() - 1).withinColumns(0, grid.columns() - 1);
  }

  /** Returns the upright rectangle of so many {@code rows} and {@code columns}. */
  public static Region rectangle(Cell topLeft, int rows, int columns) {
    checkLength("rows", rows);
    checkLength("columns", columns);
    return ALL.withinRows(topLeft.row(), saturatedCast(topLeft.row() + (rows - 1L)))
        .withinColumns(topLeft.column(), saturatedCast(topLeft.column() + (columns - 1L)));
  }

  /**
   * Returns the rectangle, outline included, whose sides leave its {@code top} corner by
   * {@code leftLength} steps down to the left and {@code rightLength} steps down to the right.
   */
  public static Region tiltedRectangle(Cell top, int leftLength, int rightLength) {
    checkLength("left length", leftLength);
    checkLength("right length", rightLength);
    return slanted(top.row(), top.column(), 2L * leftLength, 2L * rightLength);
  }

  /** Returns the cells at most {@code radius} orthogonal steps from {@code centre}. */
  public static Region diamond(Cell centre, int radius) {
    checkLength("radius", radius);
    return slanted((long) centre.row() - radius, centre.column(), 2L * radius, 2L * radius);
  }

  /**
   * Returns the triangle that has the cell {@code rightAngle} at the given {@code corner}, and
   * whose two sides from there are {@code leg} cells long.
   */
  public static Region rightTriangle(Cell rightAngle, Corner corner, int leg) {
    checkLength("leg", leg);
    int row = rightAngle.row();
    int column = rightAngle.column();
    long radius = leg - 1L;
    return slanted(row - radius, column, 2 * radius, 2 * radius)
        .withinRows(corner.isTop() ? row : -FAR, corner.isTop() ? FAR : row)
        .withinColumns(corner.isLeft() ? column : -FAR, corner.isLeft() ? FAR : column);
  }

  private static Region slanted(long top, long column, long diagonals, long antidiagonals) {
    return ALL.withinDiagonals(saturatedCast(top - column), saturatedCast(top - column + diagonals))
        .withinAntidiagonals(
            saturatedCast(top + column), saturatedCast(top + column + antidiagonals));
  }

  static void checkLength(String name, int length) {
    checkArgument(length >= 0, "negative %s: %s", name, length);
  }

  /**
   * Reads ranges such as {@code rows 0..9, diagonals -1..1}. Columns and antidiagonals are named in
   * the same way, in any order.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Region parse(CharSequence text) {
    return RegionText.parse(text);
  }

  /** Returns the part of this region where {@code first <= row <= last}. */
  public Region withinRows(int first, int last) {
    return intersection(new Region(first, last, -FAR, FAR, -FAR, FAR, -FAR, FAR));
  }

  /** Returns the part of this region where {@code first <= column <= last}. */
  public Region withinColumns(int first, int last) {
    return intersection(new Region(-FAR, FAR, first, last, -FAR, FAR, -FAR, FAR));
  }

  /** Returns the part of this region where {@code first <= row - column <= last}. */
  public Region withinDiagonals(int first, int last) {
    return intersection(new Region(-FAR, FAR, -FAR, FAR, first, last, -FAR, FAR));
  }

  /** Returns the part of this region where {@code first <= row + column <= last}. */
  public Region withinAntidiagonals(int first, int last) {
    return intersection(new Region(-FAR, FAR, -FAR, FAR, -FAR, FAR, first, last));
  }

  /** Returns the cells that lie in both regions. */
  public Region intersection(Region other) {
    return new Region(
        max(top, other.top),
        min(bottom, other.bottom),
        max(left, other.left),
        min(right, other.right),
        max(firstDiagonal, other.firstDiagonal),
        min(lastDiagonal, other.lastDiagonal),
        max(firstAntidiagonal, other.firstAntidiagonal),
        min(lastAntidiagonal, other.lastAntidiagonal));
  }

  /** Returns whether this region holds {@code (row, column)}. */
  public boolean contains(int row, int column) {
    return (top <= row && row <= bottom)
        && (left <= column && column <= right)
        && (firstDiagonal <= row - column && row - column <= lastDiagonal)
        && (firstAntidiagonal <= row + column && row + column <= lastAntidiagonal);
  }

  /** Returns whether this region holds {@code cell}. */
  public boolean contains(Cell cell) {
    return contains(cell.row(), cell.column());
  }

  /** Returns the number of cells. */
  public long area() {
    return outline().area();
  }

  /** Returns the cells in reading order, lazily. */
  public Stream<Cell> cells() {
    Outline outline = outline();
    return Stream.iterate(
        Cell.of(outline.top(), outline.firstColumnIn(outline.top())),
        cell -> cell.row() <= outline.bottom(),
        cell -> cell.column() < outline.lastColumnIn(cell.row())
            ? Cell.of(cell.row(), cell.column() + 1)
            : Cell.of(cell.row() + 1, outline.firstColumnIn(cell.row() + 1)));
  }

  /** Returns the text that {@link #parse} reads, with each range as narrow as it can be. */
  public String format() {
    return RegionText.format(outline());
  }

  Outline outline() {
    return Outline.of(
        top, bottom, left, right, firstDiagonal, lastDiagonal, firstAntidiagonal, lastAntidiagonal);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Region region && outline().equals(region.outline());
  }

  @Override
  public int hashCode() {
    return outline().hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
