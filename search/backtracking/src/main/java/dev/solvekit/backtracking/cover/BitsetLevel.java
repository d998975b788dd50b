package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/** One state on the path of a {@link BitsetCover} or of {@link BitsetLiveOptions}. */
final class BitsetLevel {
  private static final int WORTHWHILE_SHRINK = 4;

  /** The numbering of the options that {@link #live} uses. */
  OptionBitsets bits;

  long[] live = {};
  int[] openItems = {};
  int openCount;
  int leastKey = ItemKeys.NONE;
  int chosenCount;
  long cost;

  BitsetLevel(OptionBitsets bits) {
    this.bits = bits;
  }

  /** Returns the state in which nothing is chosen. */
  static BitsetLevel root(CoverMatrix matrix, WalkBudget budget) {
    BitsetLevel root = new BitsetLevel(OptionBitsets.ofAll(matrix, budget));
    root.live = budget.longs(root.bits.words);
    root.setLive(matrix.optionCount);
    root.openCount = matrix.primaryCount;
    root.openItems = budget.ints(root.openCount);
    for (int item = 0; item < root.openCount; item++) {
      root.openItems[item] = item;
      root.leastKey = Math.min(root.leastKey, ItemKeys.of(root.countLive(item), item));
    }
    root.cost = matrix.costs.allPrices();
    return root;
  }

  /** Makes room for any state that follows {@code parent}. */
  void fitUnder(BitsetLevel parent, WalkBudget budget) {
    if (live.length < parent.bits.words || openItems.length < parent.openCount) {
      live = budget.ensure(live, parent.bits.words);
      openItems = budget.ensure(openItems, parent.openCount);
    }
  }

  /**
   * Becomes {@code before}, which may be this level itself, with one more option. At the first item
   * that this leaves without options it gives up, and only {@link #leastKey} means anything.
   */
  void take(int bit, BitsetLevel before) {
    if (bits != before.bits) { // Spares the garbage collector's write barrier.
      bits = before.bits;
    }
    bits.removeClashes(bits.option(bit), before.live, live);
    int open = 0;
    int least = ItemKeys.NONE;
    for (int i = 0; i < before.openCount && ItemKeys.options(least) > 0; i++) {
      int item = before.openItems[i];
      int covered = (int) (bits.columns[item * bits.words + (bit >>> 6)] >>> bit) & 1;
      openItems[open] = item;
      least = Math.min(least, ItemKeys.unless(covered, ItemKeys.of(countLive(item), open)));
      open += 1 - covered;
    }
    openCount = open;
    leastKey = least;
  }

  int countLive(int item) {
    long[] columns = bits.columns;
    int column = item * bits.words;
    int count = 0;
    for (int word = 0; word < bits.words; word++) {
      count += Long.bitCount(columns[column + word] & live[word]);
    }
    return count;
  }

  /** Returns the bit of the live option numbered {@code choice} of the item with the least key. */
  int option(int choice) {
    int column = openItems[ItemKeys.place(leastKey)] * bits.words;
    int word = 0;
    int skip = choice;
    long options = bits.columns[column] & live[0];
    while (skip >= Long.bitCount(options)) {
      skip -= Long.bitCount(options);
      word++;
      options = bits.columns[column + word] & live[word];
    }
    for (; skip > 0; skip--) {
      options &= options - 1;
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(options);
  }

  /** Numbers the live options afresh, if they fit one word or far fewer than now. */
  void compact() {
    int count = 0;
    for (int word = 0; word < bits.words; word++) {
      count += Long.bitCount(live[word]);
    }
    int words = OptionBitsets.wordsFor(count);
    if (words == 1 ? bits.words > 1 : words * WORTHWHILE_SHRINK <= bits.words) {
      bits = bits.narrowedTo(live, count);
      setLive(count);
    }
  }

  /** Sets the first {@code count} bits, and clears the rest of their last word. */
  private void setLive(int count) {
    Arrays.fill(live, 0, count / Long.SIZE, -1L);
    if (count % Long.SIZE != 0) {
      live[count / Long.SIZE] = (1L << count) - 1;
    }
  }
}
