package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * Live options in a bitset for each level, so that undoing is free. An option's handle is its bit.
 * A level's open items are those that still had a need when it last looked.
 */
final class BitsetLiveOptions implements LiveOptions {
  /** The bound takes items in the order of their degrees, and those from this one on as equal. */
  private static final int DEGREES = Long.SIZE;

  private final CoverMatrix matrix;
  private final int[] room;
  private final int[] slack;
  private final WalkBudget budget;
  private BitsetLevel[] levels = new BitsetLevel[1];
  private int depth;
  private final long[] leastCosts;

  // For the bound: the open items as lists by degree, and the options of those that it has counted.
  private final int[] firstOfDegree = new int[DEGREES];
  private final int[] nextOfDegree;
  private final int[] degrees;
  private final long[] counted;

  BitsetLiveOptions(MultiCoverMatrix problem, int[] room, WalkBudget budget) {
    this.matrix = problem.matrix;
    this.room = room;
    this.slack = problem.slack;
    this.budget = budget;
    levels[0] = BitsetLevel.root(matrix, budget);
    leastCosts = problem.leastCosts;
    nextOfDegree = budget.ints(room.length);
    degrees = budget.ints(room.length);
    counted = budget.longs(levels[0].bits.words);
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
  }

  @Override
  public void push() {
    BitsetLevel above = levels[depth];
    BitsetLevel level = levels[++depth];
    if (level.bits != above.bits) { // Spares the garbage collector's write barrier.
      level.bits = above.bits;
    }
    System.arraycopy(above.live, 0, level.live, 0, above.bits.words);
    System.arraycopy(above.openItems, 0, level.openItems, 0, above.openCount);
    level.openCount = above.openCount;
  }

  @Override
  public void pop() {
    depth--;
  }

  @Override
  public long scarcestItem() {
    BitsetLevel level = levels[depth];
    int[] items = level.openItems;
    int open = 0;
    for (int i = 0; i < level.openCount; i++) {
      int item = items[i];
      items[open] = item;
      open += (slack[item] - room[item]) >>> 31; // One if it has a need, without a branch.
    }
    level.openCount = open;
    int least = ItemKeys.NONE;
    for (int i = 0; i < open; i++) {
      int item = items[i];
      int degree = level.countLive(item) + 1 - (room[item] - slack[item]);
      if (degree <= 0) {
        return TournamentTree.key(0, item);
      }
      degrees[i] = degree;
      least = Math.min(least, ItemKeys.of(degree, item));
    }
    return open > 0
        ? TournamentTree.key(ItemKeys.options(least), ItemKeys.place(least))
        : firstOptionalItem();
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
  public long disjointItemsBound() {
    BitsetLevel level = levels[depth];
    long present = 0;
    for (int i = level.openCount - 1; i >= 0; i--) {
      int degree = Math.min(DEGREES - 1, degrees[i]);
      nextOfDegree[i] = (present >>> degree & 1) == 0 ? -1 : firstOfDegree[degree];
      firstOfDegree[degree] = i;
      present |= 1L << degree;
    }
    Arrays.fill(counted, 0);
    long bound = 0;
    for (; present != 0; present &= present - 1) {
      for (int i = firstOfDegree[Long.numberOfTrailingZeros(present)];
          i >= 0;
          i = nextOfDegree[i]) {
        int item = level.openItems[i];
        if (countIfDisjoint(level, item)) {
          bound += leastCosts[item] * (room[item] - slack[item]);
        }
      }
    }
    return bound;
  }

  private boolean countIfDisjoint(BitsetLevel level, int item) {
    int words = level.bits.words;
    long[] columns = level.bits.columns;
    long shared = 0;
    for (int word = 0; word < words; word++) {
      shared |= columns[item * words + word] & counted[word];
    }
    for (int word = 0; word < words && shared == 0; word++) {
      counted[word] |= columns[item * words + word] & level.live[word];
    }
    return shared == 0;
  }

  @Override
  public boolean take(int handle) {
    BitsetLevel level = levels[depth];
    int option = optionOf(handle);
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      int item = matrix.itemOf[entry];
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
