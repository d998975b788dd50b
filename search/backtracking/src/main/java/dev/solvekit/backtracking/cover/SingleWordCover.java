package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The bottom of a {@link BitsetCover}'s tree, where most nodes are: at most 64 options are live, so
 * an open item is just the word of its live options, and taking an option is one pass over those.
 */
final class SingleWordCover implements Backtrackable<int[]> {
  /** Each choice takes an option, so no path is longer. */
  private static final int MAX_LEVELS = Long.SIZE + 1;

  private final CoverMatrix matrix;
  private final WalkBudget budget;
  private final int[] chosen;

  // By bit.
  private final int[] optionOf = new int[Long.SIZE];
  private final long[] compatible = new long[Long.SIZE];

  /** The open items of all levels in a row. */
  private long[] items = {};

  // By level. A level's items lie from its start to the start of the next.
  private final int[] itemStart = new int[MAX_LEVELS + 1];
  private final int[] leastKey = new int[MAX_LEVELS];
  private final int[] chosenCount = new int[MAX_LEVELS];
  private int depth;

  SingleWordCover(CoverMatrix matrix, WalkBudget budget, int[] chosen) {
    this.matrix = matrix;
    this.budget = budget;
    this.chosen = chosen;
  }

  /** Starts from {@code level}, which has one word of options and an item to branch on. */
  void startAt(BitsetLevel level) {
    OptionBitsets bits = level.bits;
    long live = level.live[0];
    for (long rest = live; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      optionOf[bit] = bits.option(bit);
      compatible[bit] = ~bits.clashes(optionOf[bit], 0);
    }
    int levels = Math.min(MAX_LEVELS, level.openCount + 1);
    items = budget.ensure(items, (long) levels * level.openCount);
    for (int place = 0; place < level.openCount; place++) {
      items[place] = bits.columns[level.openItems[place]] & live;
    }
    itemStart[1] = level.openCount;
    leastKey[0] = level.leastKey;
    chosenCount[0] = level.chosenCount;
  }

  boolean isAtStart() {
    return depth == 0;
  }

  @Override
  public boolean isSolved() {
    return leastKey[depth] == ItemKeys.NONE;
  }

  @Override
  public int choices() {
    return ItemKeys.options(leastKey[depth]);
  }

  @Override
  public boolean choose(int choice) {
    int from = itemStart[depth];
    int to = itemStart[depth + 1];
    long options = items[from + ItemKeys.place(leastKey[depth])];
    for (int skipped = 0; skipped < choice; skipped++) {
      options &= options - 1;
    }
    int count = chosenCount[depth];
    int bit = Long.numberOfTrailingZeros(options);
    chosen[count++] = optionOf[bit];
    int key = take(bit, from, to, to);
    while (ItemKeys.options(key) == 1) {
      bit = Long.numberOfTrailingZeros(items[to + ItemKeys.place(key)]);
      chosen[count++] = optionOf[bit];
      key = take(bit, to, itemStart[depth + 2], to);
    }
    if (ItemKeys.options(key) == 0) {
      return false;
    }
    depth++;
    leastKey[depth] = key;
    chosenCount[depth] = count;
    return true;
  }

  /** Writes the items that {@code bit} leaves open as the next level, and returns its least key. */
  private int take(int bit, int from, int to, int target) {
    long allowed = compatible[bit];
    int open = 0;
    int least = ItemKeys.NONE;
    for (int i = from; i < to; i++) {
      int covered = (int) (items[i] >>> bit) & 1;
      long left = items[i] & allowed;
      items[target + open] = left;
      least = Math.min(least, ItemKeys.unless(covered, ItemKeys.of(Long.bitCount(left), open)));
      open += 1 - covered;
    }
    itemStart[depth + 2] = target + open;
    return least;
  }

  @Override
  public void undo(int choice) {
    depth--;
  }

  @Override
  public int[] solution() {
    return CoverMatrix.solution(chosen, chosenCount[depth]);
  }

  /** Returns the surcharges of the options taken since the start. */
  @Override
  public long cost() {
    long surcharges = 0;
    for (int i = chosenCount[0]; i < chosenCount[depth]; i++) {
      surcharges += matrix.costs.surcharge(chosen[i]);
    }
    return surcharges;
  }
}
