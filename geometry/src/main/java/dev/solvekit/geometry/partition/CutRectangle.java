package dev.solvekit.geometry.partition;

import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.geometry.prefixes.PrefixTables;

/**
 * A {@link MovingRegion} with just one slanted border. It is nearly always a rectangle less a
 * triangle at one corner, which is much quicker to sum than any shape. Immutable.
 */
final class CutRectangle {
  /** The total if the slanted border cuts off more than one corner. */
  static final int OTHER_SHAPE = -1;

  private final int slant;

  // The entries of the five borders, as fields: arrays make a total slower.
  private final int topPlace;
  private final int bottomPlace;
  private final int leftPlace;
  private final int rightPlace;
  private final int slantPlace;
  private final int topShift;
  private final int bottomShift;
  private final int leftShift;
  private final int rightShift;
  private final int slantShift;

  CutRectangle(int[] places, int[] shifts, int slant) {
    this.slant = slant;
    topPlace = places[0];
    topShift = shifts[0];
    bottomPlace = places[1];
    bottomShift = shifts[1];
    leftPlace = places[2];
    leftShift = shifts[2];
    rightPlace = places[3];
    rightShift = shifts[3];
    slantPlace = places[slant];
    slantShift = shifts[slant];
  }

  /** Returns what {@link MovingRegion#total} does, or {@link #OTHER_SHAPE}. */
  long total(PrefixTables people, int[] ends, int side) {
    int top = max(0, ends[topPlace ^ side] + topShift);
    int end = min(people.rows - 1, ends[bottomPlace ^ side] + bottomShift) + 1;
    int left = max(0, ends[leftPlace ^ side] + leftShift);
    int past = min(people.columns - 1, ends[rightPlace ^ side] + rightShift) + 1;
    int line = ends[slantPlace ^ side] + slantShift;
    int longest = min(end - top, past - left);
    if (slant == MovingRegion.FIRST_DIAGONAL) {
      int leg = max(0, line - (top - (past - 1)));
      return leg > longest
          ? OTHER_SHAPE
          : people.alongDiagonal(top, past - leg, leg)
              + people.alongColumn(top + leg, end, past)
              - people.alongColumn(top, end, left);
    }
    if (slant == MovingRegion.LAST_DIAGONAL) {
      int leg = max(0, (end - 1 - left) - line);
      return leg > longest
          ? OTHER_SHAPE
          : people.alongColumn(top, end, past)
              - people.alongColumn(top, end - leg, left)
              - people.alongDiagonal(end - leg, left + 1, leg);
    }
    if (slant == MovingRegion.FIRST_ANTIDIAGONAL) {
      int leg = max(0, line - (top + left));
      return leg > longest
          ? OTHER_SHAPE
          : people.alongColumn(top, end, past)
              - people.alongAntidiagonal(top, left + leg, leg)
              - people.alongColumn(top + leg, end, left);
    }
    int leg = max(0, (end + past - 2) - line);
    return leg > longest
        ? OTHER_SHAPE
        : people.alongColumn(top, end - leg, past)
            + people.alongAntidiagonal(end - leg, past - 1, leg)
            - people.alongColumn(top, end, left);
  }
}
