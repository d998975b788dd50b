package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The candidates of a set partition, written as a restricted growth string: the parts in use so
 * far, and one new part. A cursor is how many are left.
 */
final class PartCandidates implements Candidates {
  private final int maxParts;

  /** By position: the element after its greatest. */
  private final int[] ends;

  PartCandidates(int maxParts, int positions, WalkBudget budget) {
    this.maxParts = maxParts;
    ends = budget.ints(positions + 1L);
    ends[0] = Math.min(1, maxParts);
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
    boolean isNewPart = cursor == 1;
    int end = ends[position];
    ends[position + 1] = isNewPart && end < maxParts ? end + 1 : end;
    return ends[position + 1];
  }
}
