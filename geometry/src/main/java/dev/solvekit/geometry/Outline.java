package dev.solvekit.geometry;

import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * The least rectangle around a region, and the legs of the triangles cut off its corners. Each side
 * of the rectangle touches a cell, so the triangles never overlap, and equal sets of cells have
 * equal outlines.
 *
 * <pre>
 *   . . # # # .      rows 4, columns 6
 *   . # # # # #      topLeft 2, topRight 1
 *   # # # # # #      bottomLeft 1, bottomRight 0
 *   . # # # # #
 * </pre>
 */
record Outline(
    int top,
    int left,
    int rows,
    int columns,
    int topLeft,
    int topRight,
    int bottomLeft,
    int bottomRight) {
  private static final Outline EMPTY = new Outline(0, 0, 0, 0, 0, 0, 0, 0);

  /**
   * A row or column is limited by its own range, by the point where two slanted sides meet, rounded
   * inwards, and by the points where a slanted side meets an upright one.
   */
  static Outline of(Region region) {
    long d0 = region.firstDiagonal;
    long d1 = region.lastDiagonal;
    long a0 = region.firstAntidiagonal;
    long a1 = region.lastAntidiagonal;
    long top = max(max(region.top, (a0 + d0 + 1) >> 1), max(a0 - region.right, d0 + region.left));
    long bottom = min(min(region.bottom, (a1 + d1) >> 1), min(a1 - region.left, d1 + region.right));
    long left = max(max(region.left, (a0 - d1 + 1) >> 1), max(a0 - region.bottom, region.top - d1));
    long right = min(min(region.right, (a1 - d0) >> 1), min(a1 - region.top, region.bottom - d0));
    if (top > bottom || left > right || d0 > d1 || a0 > a1) {
      return EMPTY;
    }
    return new Outline(
        (int) top,
        (int) left,
        (int) (bottom - top + 1),
        (int) (right - left + 1),
        (int) max(0, a0 - (top + left)),
        (int) max(0, d0 - (top - right)),
        (int) max(0, (bottom - left) - d1),
        (int) max(0, (bottom + right) - a1));
  }

  int bottom() {
    return top + rows - 1;
  }

  int right() {
    return left + columns - 1;
  }

  int firstColumnIn(int row) {
    return left + max(0, max(topLeft - (row - top), bottomLeft - (bottom() - row)));
  }

  int lastColumnIn(int row) {
    return right() - max(0, max(topRight - (row - top), bottomRight - (bottom() - row)));
  }

  long area() {
    return (long) rows * columns
        - triangle(topLeft)
        - triangle(topRight)
        - triangle(bottomLeft)
        - triangle(bottomRight);
  }

  private static long triangle(long leg) {
    return leg * (leg + 1) / 2;
  }
}
