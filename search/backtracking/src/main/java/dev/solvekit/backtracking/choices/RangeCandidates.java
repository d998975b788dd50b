package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.choices.Family.Order;

/** Candidates that are a range up to the position's end. A cursor is how many are left. */
final class RangeCandidates implements Candidates {
  /** By position: the element after its greatest. */
  final int[] ends;

  // They let firstAfter do without a branch on the order.
  private final int step;
  private final int mask;

  RangeCandidates(Order order, int[] ends) {
    this.ends = ends;
    this.step = order == Order.ASCENDING ? 1 : 0;
    this.mask = order == Order.ANY ? 0 : -1;
  }

  /** Returns the least element that may follow {@code element}. */
  int firstAfter(int element) {
    return (element + step) & mask;
  }

  @Override
  public long first() {
    return ends[0];
  }

  @Override
  public int element(int position, long cursor) {
    return ends[position] - (int) cursor;
  }

  @Override
  public long rest(long cursor) {
    return cursor - 1;
  }

  @Override
  public long choose(int position, long cursor) {
    return (long) ends[position + 1] - firstAfter(element(position, cursor));
  }

  @Override
  public long skipTo(int position, long cursor, int least) {
    return Math.max(NONE, Math.min(cursor, (long) ends[position] - least));
  }
}
