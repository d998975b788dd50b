package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;

/**
 * The options that a {@link MultiCover} can still choose, level by level. It reads the cover's
 * array of each item's room. A <i>handle</i> stands for a live option at the level that gave it.
 */
interface LiveOptions {
  /** The degree of an item that has live options and needs none. It is branched on last. */
  int OPTIONAL = Integer.MAX_VALUE - 1;

  /** The bound of a state that has no solution. */
  long DEAD_END = Long.MAX_VALUE;

  /** Returns in how many ways an item's first option can be picked: 0 at a dead end. */
  static int degree(int liveOptions, int need) {
    return need > 0 ? Math.max(0, liveOptions + 1 - need) : OPTIONAL;
  }

  /** Gets ready for several {@link #push}es. Handles given before this are void. */
  void prepareToBranch();

  /** Starts a level, as a copy of the last. */
  void push();

  void pop();

  /**
   * Returns the {@link TournamentTree#key} of the first item of least degree, if any is open. Of
   * the items whose degree is under 2, it may give any.
   */
  long scarcestItem();

  /** Returns the handle of an open item's first live option. */
  int firstHandle(int item);

  /** Copies the handles of an open item's live options, in order, and returns their number. */
  int copyHandles(int item, int[] target, int first);

  int optionOf(int handle);

  /** Returns at most the number of the item's first live option; or, if it has none, -1. */
  int leastOption(int item);

  /**
   * Returns at most the cost of the options still to be chosen, if none is negative: the sum over
   * some items that share no live option. It may give 0, or {@link #DEAD_END}, and stops adding
   * once it is past {@code enough}.
   */
  long disjointItemsBound(long enough);

  /**
   * Removes a chosen option, whose items have had their room cut, and all that clash with it. May
   * return false at a dead end, with the work half done.
   */
  boolean take(int handle);

  /** Removes an option that is not to be chosen. May return false as {@link #take} does. */
  boolean drop(int handle);
}
