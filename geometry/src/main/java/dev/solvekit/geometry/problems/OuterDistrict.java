package dev.solvekit.geometry.problems;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region.Corner;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;

/**
 * One of districts 1 to 4: a rectangle in a corner of the grid, less the triangle that district 5
 * takes from its inner corner. Three of the {@link Lines} are its borders.
 *
 * <pre>
 *   1 1 1 1 |
 *   1 1 1 / | column
 *   1 1 / 5 |
 *   --------+
 *      row
 * </pre>
 *
 * <p>No cell is negative, so the total only grows as a border moves outwards. Within a box it is
 * least with all three at the inner ends of their ranges, and most with all at the outer ends.
 */
final class OuterDistrict {
  private final RegionSums people;
  private final Corner innerCorner;
  private final int rows;
  private final int columns;
  private final Border row;
  private final Border column;
  private final Border side;

  /** A line, and whether the district grows with its number. */
  private record Border(int axis, boolean isRising) {
    int inner(Box box) {
      return isRising ? box.low(axis) : box.high(axis);
    }

    int outer(Box box) {
      return isRising ? box.high(axis) : box.low(axis);
    }
  }

  private OuterDistrict(
      Grid grid, RegionSums people, Corner innerCorner, int row, int column, int side) {
    boolean isUpper = column == Lines.TOP_COLUMN;
    this.people = people;
    this.innerCorner = innerCorner;
    this.rows = grid.rows();
    this.columns = grid.columns();
    this.row = new Border(row, isUpper);
    this.column = new Border(column, row == Lines.LEFT_ROW);
    this.side = new Border(side, isUpper);
  }

  static OuterDistrict[] allOn(Grid grid, RegionSums people) {
    return new OuterDistrict[] {
      new OuterDistrict(
          grid, people, Corner.BOTTOM_RIGHT, Lines.LEFT_ROW, Lines.TOP_COLUMN, Lines.NW),
      new OuterDistrict(
          grid, people, Corner.BOTTOM_LEFT, Lines.RIGHT_ROW, Lines.TOP_COLUMN, Lines.NE),
      new OuterDistrict(
          grid, people, Corner.TOP_RIGHT, Lines.LEFT_ROW, Lines.BOTTOM_COLUMN, Lines.SW),
      new OuterDistrict(
          grid, people, Corner.TOP_LEFT, Lines.RIGHT_ROW, Lines.BOTTOM_COLUMN, Lines.SE)
    };
  }

  long least(Box box) {
    return total(row.inner(box), column.inner(box), side.inner(box));
  }

  long most(Box box) {
    return total(row.outer(box), column.outer(box), side.outer(box));
  }

  /** Returns the axis of the border whose range leaves the most people undecided. */
  int loosestBorder(Box box) {
    long rowIn = total(row.inner(box), column.outer(box), side.outer(box));
    long columnIn = total(row.outer(box), column.inner(box), side.outer(box));
    long sideIn = total(row.outer(box), column.outer(box), side.inner(box));
    return (rowIn <= Math.min(columnIn, sideIn) ? row : columnIn <= sideIn ? column : side).axis();
  }

  /** The cells on a border go to the district on its anticlockwise side, hence the ones. */
  private long total(int r, int c, int line) {
    return switch (innerCorner) {
      case BOTTOM_RIGHT -> people.sumRectangle(0, 0, r, c + 1) - triangle(r - 1, c, r + c - line);
      case BOTTOM_LEFT ->
        people.sumRectangle(0, c + 1, r + 1, columns - c - 1) - triangle(r, c + 1, r - c - line);
      case TOP_RIGHT -> people.sumRectangle(r, 0, rows - r, c) - triangle(r, c - 1, line - r + c);
      case TOP_LEFT ->
        people.sumRectangle(r + 1, c, rows - r - 1, columns - c) - triangle(r + 1, c, line - r - c);
    };
  }

  private long triangle(int r, int c, int leg) {
    return people.sumRightTriangle(r, c, innerCorner, Math.max(0, leg));
  }
}
