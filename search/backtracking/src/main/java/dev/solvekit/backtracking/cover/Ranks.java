package dev.solvekit.backtracking.cover;

/**
 * Orders open items without a branch. A <i>rank</i> holds an item's number of live options above
 * its place among the open items, so the least rank is the first item with the fewest.
 */
final class Ranks {
  private static final int PLACE_BITS = 10;

  static final int MAX_ITEMS = 1 << PLACE_BITS;
  static final int MAX_OPTIONS = (Integer.MAX_VALUE >>> PLACE_BITS) - 1;

  /** Above every rank, and so the least rank of no items. */
  static final int NONE = Integer.MAX_VALUE;

  private Ranks() {}

  static int of(int options, int place) {
    return (options << PLACE_BITS) | place;
  }

  /** Returns {@code rank} if {@code covered} is 0, and {@link #NONE} if it is 1. */
  static int unless(int covered, int rank) {
    return rank | (-covered >>> 1);
  }

  static int options(int rank) {
    return rank >>> PLACE_BITS;
  }

  static int place(int rank) {
    return rank & (MAX_ITEMS - 1);
  }
}
