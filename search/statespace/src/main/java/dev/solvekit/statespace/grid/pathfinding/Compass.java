package dev.solvekit.statespace.grid.pathfinding;

import dev.solvekit.core.Offset;

/**
 * The eight directions. Odd ones are diagonal, and adding 2 turns right.
 *
 * <pre>
 *   7 0 1
 *   6 . 2
 *   5 4 3
 * </pre>
 */
final class Compass {
  static final int COUNT = 8;

  private static final int[] ROWS = {-1, -1, 0, 1, 1, 1, 0, -1};
  private static final int[] COLUMNS = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] PICTURE = {7, 0, 1, 6, 0, 2, 5, 4, 3};
  private static final Offset[] OFFSETS = new Offset[COUNT];

  static {
    for (int direction = 0; direction < COUNT; direction++) {
      OFFSETS[direction] = Offset.of(ROWS[direction], COLUMNS[direction]);
    }
  }

  private Compass() {}

  static int rows(int direction) {
    return ROWS[direction & 7];
  }

  static int columns(int direction) {
    return COLUMNS[direction & 7];
  }

  static Offset offset(int direction) {
    return OFFSETS[direction];
  }

  /** Returns the direction that has the signs of {@code rows} and {@code columns}. */
  static int towards(int rows, int columns) {
    return PICTURE[3 * Integer.signum(rows) + Integer.signum(columns) + 4];
  }

  static boolean isDiagonal(int direction) {
    return (direction & 1) != 0;
  }

  /** Returns the set of one direction, which may have been turned past 7 or below 0. */
  static int bit(int direction) {
    return 1 << (direction & 7);
  }

  static boolean has(int set, int direction) {
    return (set & bit(direction)) != 0;
  }
}
