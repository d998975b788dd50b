package dev.solvekit.geometry.problems;

import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.boxes.BoxSearch;

/**
 * A division as a point of the search: the twelve lines through the corners of district 5.
 *
 * <pre>
 *                  1 | 2             Each corner has a row and a column. Each side lies on a
 *                   top              diagonal (NE, SW) or an antidiagonal (NW, SE). The borders
 *               NW /   \ NE          between the outer districts run outwards from the corners:
 *        1        /     \        2   up TOP_COLUMN, left along LEFT_ROW, right along RIGHT_ROW
 *       ---- left    5    right ---  and down BOTTOM_COLUMN.
 *        3        \     /        4
 *               SW \   / SE
 *                  bottom
 *                  3 | 4
 * </pre>
 *
 * <p>The first four lines fix the rest. The others are axes all the same, because then each border
 * has an axis of its own, and one split can put a heavy cell on one side of it for good. With four
 * axes a border cuts across the boxes at a slant, and all boxes along it must be halved down to
 * points.
 */
final class DivisionAxes {
  static final int TOP_ROW = 0;
  static final int TOP_COLUMN = 1;
  static final int LEFT_ROW = 2;
  static final int RIGHT_ROW = 3;
  static final int BOTTOM_ROW = 4;
  static final int LEFT_COLUMN = 5;
  static final int RIGHT_COLUMN = 6;
  static final int BOTTOM_COLUMN = 7;
  static final int NE = 8;
  static final int SW = 9;
  static final int NW = 10;
  static final int SE = 11;

  private DivisionAxes() {}

  /** Returns the search in which every corner lies on {@code grid}. */
  static BoxSearch on(Grid grid) {
    int row = grid.rows() - 1;
    int column = grid.columns() - 1;
    return BoxSearch.over(0, row - 2) // TOP_ROW
        .and(1, column - 1) // TOP_COLUMN
        .and(1, row - 1) // LEFT_ROW
        .and(1, row - 1) // RIGHT_ROW
        .and(2, row) // BOTTOM_ROW
        .and(0, column - 2) // LEFT_COLUMN
        .and(2, column) // RIGHT_COLUMN
        .and(1, column - 1) // BOTTOM_COLUMN
        .and(-column, row) // NE
        .and(-column, row) // SW
        .and(0, row + column) // NW
        .and(0, row + column) // SE
        .guess(centredSquare(row, column));
  }

  /** Returns the lines of a square in the middle, which has about a fifth of a square grid. */
  private static int[] centredSquare(int lastRow, int lastColumn) {
    int length = max(1, min(lastRow, lastColumn) / 3);
    int row = lastRow / 2;
    int column = lastColumn / 2;
    return new int[] {
      row - length,
      column,
      row,
      row,
      row + length,
      column - length,
      column + length,
      column,
      row - column - length,
      row - column + length,
      row + column - length,
      row + column + length
    };
  }

  /** Narrows {@code box} towards lines that form a division, and returns whether any may. */
  static boolean fitTogether(Box box) {
    return meet(box, TOP_ROW, TOP_COLUMN, NE, NW)
        && meet(box, LEFT_ROW, LEFT_COLUMN, SW, NW)
        && meet(box, BOTTOM_ROW, BOTTOM_COLUMN, SW, SE)
        && meet(box, RIGHT_ROW, RIGHT_COLUMN, NE, SE)
        && apart(box, NE, SW)
        && apart(box, NW, SE);
  }

  /** Demands that four lines pass through one cell: any two of them limit the others. */
  private static boolean meet(Box box, int row, int column, int diagonal, int antidiagonal) {
    int d0 = box.low(diagonal);
    int d1 = box.high(diagonal);
    int a0 = box.low(antidiagonal);
    int a1 = box.high(antidiagonal);
    int r0 = box.low(row);
    int r1 = box.high(row);
    int c0 = box.low(column);
    int c1 = box.high(column);
    return box.narrow(
            row, max3((a0 + d0 + 1) >> 1, a0 - c1, d0 + c0), min3((a1 + d1) >> 1, a1 - c0, d1 + c1))
        && box.narrow(
            column,
            max3((a0 - d1 + 1) >> 1, a0 - r1, r0 - d1),
            min3((a1 - d0) >> 1, a1 - r0, r1 - d0))
        && box.narrow(
            diagonal,
            max3(r0 - c1, 2 * r0 - a1, a0 - 2 * c1),
            min3(r1 - c0, 2 * r1 - a0, a1 - 2 * c0))
        && box.narrow(
            antidiagonal,
            max3(r0 + c0, 2 * r0 - d1, d0 + 2 * c0),
            min3(r1 + c1, 2 * r1 - d0, d1 + 2 * c1));
  }

  private static int max3(int a, int b, int c) {
    return max(a, max(b, c));
  }

  private static int min3(int a, int b, int c) {
    return min(a, min(b, c));
  }

  /** Demands that two opposite sides be at least one diagonal step apart, which is two lines. */
  private static boolean apart(Box box, int near, int far) {
    return box.narrow(near, Integer.MIN_VALUE, box.high(far) - 2)
        && box.narrow(far, box.low(near) + 2, Integer.MAX_VALUE);
  }
}
