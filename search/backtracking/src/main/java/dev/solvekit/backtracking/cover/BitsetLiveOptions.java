package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Live options in a bitset for each level, so that undoing is free. An option's handle is its bit.
 */
final class BitsetLiveOptions implements LiveOptions {
  private final CoverMatrix matrix;
  private final int[] room;
  private final int[] slack;
  private final WalkBudget budget;
  private BitsetLevel[] levels = new BitsetLevel[1];
  private int depth;

  /** For each level in turn, a bitset of the items that have a need. */
  private long[] needy;

  private final int itemWords;

  /**
   * Items that the last count found to need all their live options, and that have not been given.
   */
  private final int[] forced;

  private int forcedCount;
  private final @Nullable DisjointItems disjointItems;

  BitsetLiveOptions(MultiCoverMatrix problem, int[] room, WalkBudget budget) {
    this.matrix = problem.matrix;
    this.room = room;
    this.slack = problem.slack;
    this.budget = budget;
    levels[0] = BitsetLevel.root(matrix, budget);
    levels[0].openCount = 0; // The needy bitsets stand in for the levels' lists of open items.
    itemWords = OptionBitsets.wordsFor(room.length);
    needy = budget.longs(itemWords);
    for (int item = 0; item < room.length; item++) {
      needy[item >>> 6] |= room[item] > slack[item] ? 1L << item : 0;
    }
    forced = budget.ints(room.length);
    disjointItems = problem.hasCosts && !problem.hasNegativeCosts
        ? new DisjointItems(problem, room, budget)
        : null;
  }

  @Override
  public void prepareToBranch() {
    BitsetLevel level = levels[depth];
    level.compact();
    if (depth + 1 == levels.length) {
      levels = Arrays.copyOf(levels, 2 * levels.length);
    }
    if (levels[depth + 1] == null) {
      levels[depth + 1] = new BitsetLevel(level.bits);
    }
    levels[depth + 1].fitUnder(level, budget);
    needy = budget.ensure(needy, (depth + 2L) * itemWords);
  }

  @Override
  public void push() {
    BitsetLevel above = levels[depth];
    BitsetLevel level = levels[++depth];
    if (level.bits != above.bits) { // Spares the garbage collector's write barrier.
      level.bits = above.bits;
    }
    System.arraycopy(above.live, 0, level.live, 0, above.bits.words);
    System.arraycopy(needy, (depth - 1) * itemWords, needy, depth * itemWords, itemWords);
  }

  @Override
  public void pop() {
    forcedCount = 0;
    depth--;
  }

  @Override
  public long scarcestItem() {
    BitsetLevel level = levels[depth];
    while (forcedCount > 0) {
      int item = forced[--forcedCount];
      int need = room[item] - slack[item];
      if (need > 0) {
        return TournamentTree.key(LiveOptions.degree(level.countLive(item), need), item);
      }
    }
    int least = countDegrees(level);
    return least == ItemKeys.NONE
        ? firstOptionalItem()
        : TournamentTree.key(ItemKeys.options(least), ItemKeys.place(least));
  }

  /**
   * Returns the least key of the items that have a need. A loop over a column's few words would
   * cost more than counting them, so the first four are written out.
   */
  private int countDegrees(BitsetLevel level) {
    long[] columns = level.bits.columns;
    long[] live = level.live;
    int words = level.bits.words;
    long live0 = live[0];
    long live1 = words > 1 ? live[1] : 0;
    long live2 = words > 2 ? live[2] : 0;
    long live3 = words > 3 ? live[3] : 0;
    int least = ItemKeys.NONE;
    for (int at = 0; at < itemWords; at++) {
      for (long items = needy[depth * itemWords + at]; items != 0; items &= items - 1) {
        int item = at * Long.SIZE + Long.numberOfTrailingZeros(items);
        int column = item * words;
        int degree = 1
            - (room[item] - slack[item])
            + Long.bitCount(columns[column + 3] & live3)
            + Long.bitCount(columns[column + 2] & live2)
            + Long.bitCount(columns[column + 1] & live1)
            + Long.bitCount(columns[column] & live0);
        for (int word = 4; word < words; word++) {
          degree += Long.bitCount(columns[column + word] & live[word]);
        }
        if (degree <= 1) {
          if (degree <= 0) {
            return ItemKeys.of(0, item);
          }
          forced[forcedCount++] = item;
        }
        least = Math.min(least, ItemKeys.of(degree, item));
      }
    }
    return least;
  }

  private long firstOptionalItem() {
    for (int item = 0; item < room.length; item++) {
      if (room[item] > 0 && firstHandle(item) >= 0) {
        return TournamentTree.key(OPTIONAL, item);
      }
    }
    return TournamentTree.NONE;
  }

  @Override
  public int firstHandle(int item) {
    BitsetLevel level = levels[depth];
    int words = level.bits.words;
    for (int word = 0; word < words; word++) {
      long options = level.bits.columns[item * words + word] & level.live[word];
      if (options != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(options);
      }
    }
    return -1;
  }

  @Override
  public int copyHandles(int item, int[] target, int first) {
    BitsetLevel level = levels[depth];
    int words = level.bits.words;
    int next = first;
    for (int word = 0; word < words; word++) {
      long options = level.bits.columns[item * words + word] & level.live[word];
      for (; options != 0; options &= options - 1) {
        target[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(options);
      }
    }
    return next - first;
  }

  @Override
  public int optionOf(int handle) {
    return levels[depth].bits.option(handle);
  }

  @Override
  public int leastOption(int item) {
    int handle = firstHandle(item);
    return handle < 0 ? -1 : optionOf(handle);
  }

  @Override
  public long disjointItemsBound(long enough) {
    return disjointItems == null
        ? 0
        : disjointItems.bound(levels[depth], needy, depth * itemWords, enough);
  }

  @Override
  public boolean take(int handle) {
    BitsetLevel level = levels[depth];
    int option = optionOf(handle);
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      int item = matrix.itemOf[entry];
      if (item < room.length && room[item] == slack[item]) {
        needy[depth * itemWords + (item >>> 6)] &= ~(1L << item);
      }
      if (item >= room.length || room[item] == 0) {
        level.bits.removeRivals(entry, level.live);
      }
    }
    return drop(handle);
  }

  @Override
  public boolean drop(int handle) {
    levels[depth].live[handle / Long.SIZE] &= ~(1L << handle);
    return true;
  }
}
