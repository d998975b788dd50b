package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.Tables;
import java.util.Arrays;

/**
 * Exact cover on bitsets. A choice copies the live options less its clashes to the next level, so
 * undoing it is free, and an item's live options are counted with a few popcounts. As the options
 * thin out they are numbered afresh, so that most nodes, which are deep, work on a word or two.
 */
final class DenseCover implements Backtrackable<int[]> {
  /** A <i>rank</i> is an item's number of live options above its own number: the least is next. */
  private static final int ITEM_BITS = 10;

  private static final int ITEM_MASK = (1 << ITEM_BITS) - 1;
  private static final int ALL_COVERED = Integer.MAX_VALUE;

  /** One state on the path. */
  private final class Level {
    final OptionBits ownBits = new OptionBits(matrix, tables);

    /** The numbering that {@link #live} uses: this level's own, or that of one above. */
    OptionBits bits = ownBits;

    long[] live = {};
    int[] openItems = {};
    int openCount;
    int leastRank;

    /** The bits of the options to branch on. */
    int[] branches = {};

    int chosenCount;
    long cost;
  }

  private final CoverMatrix matrix;
  private final Tables tables;
  private final int[] chosen;
  private final Level[] levels;
  private int depth;

  DenseCover(CoverMatrix matrix, Tables tables) {
    this.matrix = matrix;
    this.tables = tables;
    this.chosen = tables.ints(matrix.primaryCount);
    this.levels = new Level[matrix.primaryCount + 1];
    Level root = new Level();
    levels[0] = root;
    root.bits.holdAll();
    root.live = tables.longs(root.bits.words);
    fill(root.live, matrix.optionCount);
    root.openItems = tables.ints(matrix.primaryCount);
    Arrays.setAll(root.openItems, item -> item);
    root.openCount = matrix.primaryCount;
    root.cost = matrix.costs.allPrices();
    root.leastRank = ALL_COVERED;
    for (int item = 0; item < matrix.primaryCount; item++) {
      root.leastRank = Math.min(root.leastRank, countLive(root, item) << ITEM_BITS | item);
    }
    takeForcedOptions(root);
  }

  @Override
  public boolean isSolved() {
    return levels[depth].leastRank == ALL_COVERED;
  }

  @Override
  public int choices() {
    Level level = levels[depth];
    int count = level.leastRank >>> ITEM_BITS;
    if (count == 0) {
      return 0;
    }
    compact(level);
    level.branches = tables.ensure(level.branches, count);
    OptionBits bits = level.bits;
    int column = (level.leastRank & ITEM_MASK) * bits.words;
    for (int word = 0, found = 0; found < count; word++) {
      for (long rest = bits.columns[column + word] & level.live[word];
          rest != 0;
          rest &= rest - 1) {
        level.branches[found++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    prepareLevelBelow(level);
    return count;
  }

  @Override
  public boolean choose(int choice) {
    Level level = levels[depth];
    Level below = levels[depth + 1];
    if (below.bits != level.bits) {
      below.bits = level.bits;
    }
    take(level.branches[choice], level, below);
    if (!takeForcedOptions(below)) {
      return false;
    }
    depth++;
    return true;
  }

  @Override
  public void undo(int choice) {
    depth--;
  }

  @Override
  public int[] solution() {
    return CoverMatrix.solution(chosen, levels[depth].chosenCount);
  }

  @Override
  public long cost() {
    return levels[depth].cost;
  }

  /** Returns false if that leaves an item without options. */
  private boolean takeForcedOptions(Level level) {
    while (level.leastRank >>> ITEM_BITS == 1) {
      take(firstLive(level, level.leastRank & ITEM_MASK), level, level);
    }
    return level.leastRank >>> ITEM_BITS != 0;
  }

  /** Sets {@code after}, which may be {@code before} itself, to the state with one more option. */
  private void take(int bit, Level before, Level after) {
    OptionBits bits = before.bits;
    int option = bits.option(bit);
    chosen[before.chosenCount] = option;
    after.chosenCount = before.chosenCount + 1;
    after.cost = before.cost + matrix.costs.surcharge(option);
    bits.removeClashes(option, before.live, after.live);
    rankOpenItems(bit, before, after);
  }

  /** Drops the items that {@code bit} covers and ranks the rest, without branching on either. */
  private static void rankOpenItems(int bit, Level before, Level after) {
    long[] columns = after.bits.columns;
    int words = after.bits.words;
    int open = 0;
    int leastRank = ALL_COVERED;
    for (int i = 0; i < before.openCount && leastRank > ITEM_MASK; i++) {
      int item = before.openItems[i];
      int covered = (int) (columns[item * words + (bit >>> 6)] >>> bit) & 1;
      after.openItems[open] = item;
      open += 1 - covered;
      leastRank = Math.min(leastRank, countLive(after, item) << ITEM_BITS | item | -covered >>> 1);
    }
    after.openCount = open;
    after.leastRank = leastRank;
  }

  private static int countLive(Level level, int item) {
    long[] columns = level.bits.columns;
    int words = level.bits.words;
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(columns[item * words + word] & level.live[word]);
    }
    return count;
  }

  private static int firstLive(Level level, int item) {
    int column = item * level.bits.words;
    int word = 0;
    while ((level.bits.columns[column + word] & level.live[word]) == 0) {
      word++;
    }
    return word * Long.SIZE
        + Long.numberOfTrailingZeros(level.bits.columns[column + word] & level.live[word]);
  }

  /** Numbers the live options afresh if that at least halves the words. */
  private void compact(Level level) {
    int liveCount = 0;
    for (int word = 0; word < level.bits.words; word++) {
      liveCount += Long.bitCount(level.live[word]);
    }
    if (2 * OptionBits.wordsFor(liveCount) <= level.bits.words && depth > 0) {
      level.ownBits.holdOnly(level.bits, level.live, liveCount);
      level.bits = level.ownBits;
      fill(level.live, liveCount);
    }
  }

  private void prepareLevelBelow(Level level) {
    if (levels[depth + 1] == null) {
      levels[depth + 1] = new Level();
    }
    Level below = levels[depth + 1];
    if (below.live.length < level.bits.words || below.openItems.length < level.openCount) {
      below.live = tables.ensure(below.live, level.bits.words);
      below.openItems = tables.ensure(below.openItems, level.openCount);
    }
  }

  /** Sets the first {@code count} bits, and clears the rest of their last word. */
  private static void fill(long[] bitset, int count) {
    Arrays.fill(bitset, 0, count / Long.SIZE, -1L);
    if (count % Long.SIZE != 0) {
      bitset[count / Long.SIZE] = (1L << count) - 1;
    }
  }
}
