package dev.solvekit.backtracking.choices;

/**
 * The elements that may follow each prefix of one thread's path, in ascending order. A
 * <i>cursor</i> stands for those that are left at a position, and is {@link #NONE} if none is. Each
 * operation takes constant time, amortized. Not thread-safe.
 */
interface Candidates {
  long NONE = 0;

  /** Returns the cursor of all the candidates for position 0. */
  long first();

  /** Returns the least element that is left. */
  int element(int position, long cursor);

  /** Returns the cursor without its least element. */
  long rest(long cursor);

  /** Chooses the cursor's least element, and returns the cursor of the next position. */
  long choose(int position, long cursor);

  /** Takes back the elements that were chosen at {@code position} and after it. */
  default void backUpTo(int position) {}

  /** Returns {@code cursor} without its elements below {@code least}. */
  default long skipTo(int position, long cursor, int least) {
    long left = cursor;
    while (left != NONE && element(position, left) < least) {
      left = rest(left);
    }
    return left;
  }
}
