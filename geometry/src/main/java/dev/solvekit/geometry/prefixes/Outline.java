package dev.solvekit.geometry.prefixes;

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
public record Outline(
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
   * Takes the first and the last row, column, diagonal and antidiagonal. A row or column is limited
   * by its own range, by the point where two slanted sides meet, rounded inwards, and by the points
   * where a slanted side meets an upright one.
   */
  public static Outline of(long r0, long r1, long c0, long c1, long d0, long d1, long a0, long a1) {
    long top = max(max(r0, (a0 + d0 + 1) >> 1), max(a0 - c1, d0 + c0));
    long bottom = min(min(r1, (a1 + d1) >> 1), min(a1 - c0, d1 + c1));
    long left = max(max(c0, (a0 - d1 + 1) >> 1), max(a0 - r1, r0 - d1));
    long right = min(min(c1, (a1 - d0) >> 1), min(a1 - r0, r1 - d0));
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

  public int bottom() {
    return top + rows - 1;
  }

  public int right() {
    return left + columns - 1;
  }

  public int firstColumnIn(int row) {
    return left + max(0, max(topLeft - (row - top), bottomLeft - (bottom() - row)));
  }

  public int lastColumnIn(int row) {
    return right() - max(0, max(topRight - (row - top), bottomRight - (bottom() - row)));
  }

  public long area() {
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
