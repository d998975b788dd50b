package dev.solvekit.backtracking.cover;

/**
 * Orders open items without a branch. A <i>key</i> holds an item's number of live options above its
 * place among the open items, so the least key is the first item with the fewest.
 */
final class ItemKeys {
  private static final int PLACE_BITS = 10;

  static final int MAX_ITEMS = 1 << PLACE_BITS;
  static final int MAX_OPTIONS = (Integer.MAX_VALUE >>> PLACE_BITS) - 1;

  /** Above every key, and so the least key of no items. */
  static final int NONE = Integer.MAX_VALUE;

  private ItemKeys() {}

  static int of(int options, int place) {
    return (options << PLACE_BITS) | place;
  }

  /** Returns {@code key} if {@code covered} is 0, and {@link #NONE} if it is 1. */
  static int unless(int covered, int key) {
    return key | (-covered >>> 1);
  }

  static int options(int key) {
    return key >>> PLACE_BITS;
  }

  static int place(int key) {
    return key & (MAX_ITEMS - 1);
  }
}
