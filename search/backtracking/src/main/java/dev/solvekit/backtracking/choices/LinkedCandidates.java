package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The candidates of a permutation of any size, as a circular list of the elements in supply, with
 * dancing links (Knuth, 2000). Element {@code e} is link {@code e + 1}, the head is link 0, and a
 * cursor is a link.
 */
final class LinkedCandidates implements Candidates {
  private final int[] supplies;
  private final int[] next;
  private final int[] previous;

  /** By position: the link of its element. */
  private final int[] chosen;

  private int chosenCount;

  LinkedCandidates(int[] supplies, int positions, WalkBudget budget) {
    this.supplies = supplies;
    next = budget.ints(supplies.length + 1L);
    previous = budget.ints(supplies.length + 1L);
    chosen = budget.ints(positions);
    for (int link = 1, last = 0; link <= supplies.length; link++) {
      if (supplies[link - 1] > 0) {
        next[last] = link;
        previous[link] = last;
        last = link;
      }
    }
  }

  @Override
  public long first() {
    return next[0];
  }

  @Override
  public int element(int position, long cursor) {
    return (int) cursor - 1;
  }

  @Override
  public long rest(long cursor) {
    return next[(int) cursor];
  }

  @Override
  public long choose(int position, long cursor) {
    int link = (int) cursor;
    chosen[chosenCount++] = link;
    if (--supplies[link - 1] == 0) {
      next[previous[link]] = next[link];
      previous[next[link]] = previous[link];
    }
    return next[0];
  }

  @Override
  public void backUpTo(int position) {
    while (chosenCount > position) {
      int link = chosen[--chosenCount];
      supplies[link - 1]++;
      next[previous[link]] = link;
      previous[next[link]] = link;
    }
  }
}
