package dev.solvekit.backtracking.choices;

import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The candidates of a permutation of at most 64 things, as one word. Each copy of an element has a
 * bit, and only the first unused one is set:
 *
 * <pre>
 *   element of bit   0 0 0 1 2 2
 *   at the start     1 0 0 1 1 0
 *   after 0, 1       0 1 0 0 1 0
 * </pre>
 *
 * <p>So nothing has to be put back on the way up.
 */
final class WordCandidates implements Candidates {
  private final int[] elementOf;

  /** The bits that stand for the same element as the bit below. */
  private final long laterCopies;

  /** By position: all its candidates. */
  private final long[] unused;

  WordCandidates(int[] supplies, int positions, WalkBudget budget) {
    elementOf = budget.ints(Long.SIZE);
    unused = budget.longs(positions + 1L);
    long later = 0;
    for (int element = 0, bit = 0; element < supplies.length; element++) {
      for (int copy = 0; copy < supplies[element]; copy++, bit++) {
        elementOf[bit] = element;
        unused[0] |= copy == 0 ? 1L << bit : 0;
        later |= copy == 0 ? 0 : 1L << bit;
      }
    }
    laterCopies = later;
  }

  @Override
  public long first() {
    return unused[0];
  }

  @Override
  public int element(int position, long cursor) {
    return elementOf[Long.numberOfTrailingZeros(cursor)];
  }

  @Override
  public long rest(long cursor) {
    return cursor & (cursor - 1);
  }

  @Override
  public long choose(int position, long cursor) {
    long bit = Long.lowestOneBit(cursor);
    long next = (unused[position] ^ bit) | (bit << 1 & laterCopies);
    unused[position + 1] = next;
    return next;
  }
}
