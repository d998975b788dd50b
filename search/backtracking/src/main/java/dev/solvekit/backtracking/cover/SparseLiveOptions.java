package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;

/** Live options in sparse sets, in linear memory. An option's handle is its number. */
final class SparseLiveOptions extends EntrySets implements LiveOptions {
  private static final int MAX_SCANNED_ITEMS = 256;

  private final int[] room;
  private final int[] slack;
  private final WalkBudget budget;

  /** By primary item: its first option, live or not. */
  private final int[] firstOption;

  /** For each level, how many entries had been hidden and items closed when it began. */
  private int[] marks = {};

  private int markCount;

  /** Items that have come to need all their live options. Some may have been covered since. */
  private int[] forced = {};

  private int forcedCount;

  SparseLiveOptions(MultiCoverMatrix problem, int[] room, WalkBudget budget) {
    super(problem.matrix, budget);
    this.room = room;
    this.slack = problem.slack;
    this.budget = budget;
    firstOption = budget.ints(room.length);
    for (int item = 0; item < room.length; item++) {
      firstOption[item] = size[item] > 0 ? optionOf[members[start[item]]] : -1;
    }
  }

  @Override
  public void prepareToBranch() {
    marks = budget.ensure(marks, markCount + 2L);
  }

  @Override
  public void push() {
    marks[markCount++] = hiddenCount;
    marks[markCount++] = closedCount;
  }

  @Override
  public void pop() {
    forcedCount = 0;
    markCount -= 2;
    restore(marks[markCount], marks[markCount + 1]);
  }

  @Override
  public long scarcestItem() {
    while (forcedCount > 0) {
      int item = forced[--forcedCount];
      if (size[item] > 0) {
        return TournamentTree.key(1, item);
      }
    }
    return room.length <= MAX_SCANNED_ITEMS ? leastIn(0, room.length) : leastKey();
  }

  @Override
  public long leastIn(int from, int to) {
    long least = TournamentTree.NONE;
    for (int item = from; item < to; item++) {
      int need = room[item] - slack[item];
      if (size[item] > 0 || need > 0) {
        least = Math.min(least, TournamentTree.key(LiveOptions.degree(size[item], need), item));
      }
    }
    return least;
  }

  @Override
  public int firstHandle(int item) {
    int firstEntry = Integer.MAX_VALUE;
    for (int place = start[item]; place < start[item] + size[item]; place++) {
      firstEntry = Math.min(firstEntry, members[place]);
    }
    return optionOf[firstEntry];
  }

  @Override
  public int copyHandles(int item, int[] target, int first) {
    return copyOptions(item, target, first);
  }

  @Override
  public int optionOf(int handle) {
    return handle;
  }

  @Override
  public int leastOption(int item) {
    return size[item] > 0 ? firstOption[item] : -1;
  }

  @Override
  public long disjointItemsBound(long enough) {
    return 0;
  }

  @Override
  public boolean take(int option) {
    if (!drop(option)) {
      return false;
    }
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      int item = itemOf[entry];
      boolean isUsedUp = item >= room.length ? size[item] >= 0 : room[item] == 0;
      if (isUsedUp && !close(item, matrix.colourOf[entry])) {
        return false;
      }
    }
    return true;
  }

  private boolean close(int item, int colour) {
    int end = closeItem(item);
    for (int place = start[item]; place < end; place++) {
      int rival = members[place];
      boolean clashes = colour == CoverMatrix.NO_COLOUR || matrix.colourOf[rival] != colour;
      if (clashes && !drop(optionOf[rival])) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean drop(int option) {
    int end = matrix.optionStart[option + 1];
    for (int entry = matrix.optionStart[option]; entry < end; entry++) {
      int item = itemOf[entry];
      int left = size[item] - 1;
      if (left >= 0) {
        hideEntry(entry, item, left);
        if (item < room.length && left <= room[item] - slack[item] && !noteScarce(item)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Takes an item with no option to spare, and returns whether it has enough. */
  private boolean noteScarce(int item) {
    forced = budget.ensure(forced, forcedCount + 1L);
    forced[forcedCount++] = item;
    return size[item] == room[item] - slack[item];
  }
}
