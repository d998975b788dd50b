package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * The independent-set bound of covering problems: items that share no live option each need options
 * of their own. It picks such items greedily, in their order, and looks at no others. So it is
 * cheaper than counting each item's options. No cost may be negative. Not thread-safe.
 */
final class DisjointItems {
  private final MultiCoverMatrix problem;
  private final int[] room;

  /** By word of primary items, then by option: those that it covers. */
  private final long[][] itemsOf;

  /** The items that share no live option with any that was picked. It has pairs of words. */
  private final long[] free;

  DisjointItems(MultiCoverMatrix problem, int[] room, WalkBudget budget) {
    this.problem = problem;
    this.room = room;
    CoverMatrix matrix = problem.matrix;
    free = budget.longs((OptionBitsets.wordsFor(room.length) + 1) & ~1);
    itemsOf = new long[free.length][];
    Arrays.setAll(itemsOf, word -> budget.longs(matrix.optionCount));
    for (int option = 0, entry = 0; option < matrix.optionCount; option++) {
      for (; entry < matrix.optionStart[option + 1]; entry++) {
        int item = matrix.itemOf[entry];
        if (item < room.length) {
          itemsOf[item >>> 6][option] |= 1L << item;
        }
      }
    }
  }

  /** See {@link LiveOptions#disjointItemsBound}. The items with a need are a bitset. */
  long bound(BitsetLevel level, long[] needy, int firstWord, long enough) {
    System.arraycopy(needy, firstWord, free, 0, OptionBitsets.wordsFor(room.length));
    long bound = 0;
    for (int word = 0; word < free.length; word++) {
      while (free[word] != 0) {
        int item = word * Long.SIZE + Long.numberOfTrailingZeros(free[word]);
        bound += problem.leastCosts[item] * (room[item] - problem.slack[item]);
        if (bound > enough) {
          return bound;
        }
        if (!blockNeighbours(level, item)) {
          return LiveOptions.DEAD_END;
        }
      }
    }
    return bound;
  }

  /** Blocks the items of an item's live options, and returns whether it has any. */
  private boolean blockNeighbours(BitsetLevel level, int item) {
    OptionBitsets bits = level.bits;
    long any = 0;
    for (int pair = item >>> 7 << 1; pair < free.length; pair += 2) {
      long[] lowItems = itemsOf[pair];
      long[] highItems = itemsOf[pair + 1];
      long low = 0;
      long high = 0;
      for (int word = 0; word < bits.words; word++) {
        long live = bits.columns[item * bits.words + word] & level.live[word];
        any |= live;
        for (; live != 0; live &= live - 1) {
          int option = bits.option(word * Long.SIZE + Long.numberOfTrailingZeros(live));
          low |= lowItems[option];
          high |= highItems[option];
        }
      }
      free[pair] &= ~low;
      free[pair + 1] &= ~high;
    }
    return any != 0;
  }
}
