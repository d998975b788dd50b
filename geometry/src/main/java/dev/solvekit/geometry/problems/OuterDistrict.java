package dev.solvekit.geometry.problems;

import static dev.solvekit.geometry.problems.DivisionAxes.BOTTOM_COLUMN;
import static dev.solvekit.geometry.problems.DivisionAxes.LEFT_ROW;
import static dev.solvekit.geometry.problems.DivisionAxes.NE;
import static dev.solvekit.geometry.problems.DivisionAxes.NW;
import static dev.solvekit.geometry.problems.DivisionAxes.RIGHT_ROW;
import static dev.solvekit.geometry.problems.DivisionAxes.SE;
import static dev.solvekit.geometry.problems.DivisionAxes.SW;
import static dev.solvekit.geometry.problems.DivisionAxes.TOP_COLUMN;
import static java.lang.Math.max;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region.Corner;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;

/**
 * Districts 1 to 4. Each is a rectangle in a corner of the grid, less the triangle that district 5
 * takes from it, and has three of the {@link DivisionAxes} for borders. The cells on a row or
 * column go to the district on its anticlockwise side.
 *
 * <pre>
 *   1 1 1 1 |
 *   1 1 1 5 | column
 *   1 1 5 5 |
 *   --------+
 *    / row
 *   side
 * </pre>
 *
 * <p>No cell is negative, so a total only grows as a border moves outwards. Within a box it is
 * least with all three at the inner ends of their ranges, and most with all at the outer ends.
 */
enum OuterDistrict {
  UPPER_LEFT(LEFT_ROW, TOP_COLUMN, NW) {
    @Override
    long total(Grid grid, RegionSums people, int r, int c, int side) {
      return people.sumRectangle(0, 0, r, c + 1)
          - people.sumRightTriangle(r - 1, c, Corner.BOTTOM_RIGHT, max(0, r + c - side));
    }
  },
  UPPER_RIGHT(RIGHT_ROW, TOP_COLUMN, NE) {
    @Override
    long total(Grid grid, RegionSums people, int r, int c, int side) {
      return people.sumRectangle(0, c + 1, r + 1, grid.columns() - c - 1)
          - people.sumRightTriangle(r, c + 1, Corner.BOTTOM_LEFT, max(0, r - c - side));
    }
  },
  LOWER_LEFT(LEFT_ROW, BOTTOM_COLUMN, SW) {
    @Override
    long total(Grid grid, RegionSums people, int r, int c, int side) {
      return people.sumRectangle(r, 0, grid.rows() - r, c)
          - people.sumRightTriangle(r, c - 1, Corner.TOP_RIGHT, max(0, side - r + c));
    }
  },
  LOWER_RIGHT(RIGHT_ROW, BOTTOM_COLUMN, SE) {
    @Override
    long total(Grid grid, RegionSums people, int r, int c, int side) {
      return people.sumRectangle(r + 1, c, grid.rows() - r - 1, grid.columns() - c)
          - people.sumRightTriangle(r + 1, c, Corner.TOP_LEFT, max(0, side - r - c));
    }
  };

  private final int row;
  private final int column;
  private final int side;

  /** An upper district grows with its row and side, and a left one with its column. */
  private final boolean isUpper;

  private final boolean isLeft;

  OuterDistrict(int row, int column, int side) {
    this.row = row;
    this.column = column;
    this.side = side;
    this.isUpper = column == TOP_COLUMN;
    this.isLeft = row == LEFT_ROW;
  }

  abstract long total(Grid grid, RegionSums people, int r, int c, int side);

  long least(Grid grid, RegionSums people, Box box) {
    return total(
        grid, people, end(box, row, !isUpper), end(box, column, !isLeft), end(box, side, !isUpper));
  }

  long most(Grid grid, RegionSums people, Box box) {
    return total(
        grid, people, end(box, row, isUpper), end(box, column, isLeft), end(box, side, isUpper));
  }

  /** Returns the axis of the border whose range leaves the most people undecided. */
  int loosestBorder(Grid grid, RegionSums people, Box box) {
    int r = end(box, row, isUpper);
    int c = end(box, column, isLeft);
    int line = end(box, side, isUpper);
    long rowIn = total(grid, people, end(box, row, !isUpper), c, line);
    long columnIn = total(grid, people, r, end(box, column, !isLeft), line);
    long sideIn = total(grid, people, r, c, end(box, side, !isUpper));
    return sideIn <= Math.min(rowIn, columnIn) ? side : rowIn <= columnIn ? row : column;
  }

  private static int end(Box box, int axis, boolean high) {
    return high ? box.high(axis) : box.low(axis);
  }
}
