package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The {@link EntrySets} of an exact cover, and the items that they force. The open primary items
 * form a ring, in their own order, which is scanned for the item to branch on. Where that could
 * take long, a {@link TournamentTree} finds the same item.
 */
final class SparseItemSets extends EntrySets {
  private static final int MAX_SCANNED_ITEMS = 4096;

  /** The ring's head, numbered after the primary items. */
  private final int head;

  private final int[] next;
  private final int[] previous;

  /** Primary items that have come down to one option. Some may have been closed since. */
  private final int[] forced;

  private int forcedCount;

  SparseItemSets(CoverMatrix matrix, WalkBudget budget) {
    super(matrix, budget);
    this.head = matrix.primaryCount;
    forced = budget.ints(head);
    next = budget.ints(head + 1L);
    previous = budget.ints(head + 1L);
    for (int item = 0; item <= head; item++) {
      next[item] = item == head ? 0 : item + 1;
      previous[item] = item == 0 ? head : item - 1;
    }
  }

  /** Notes the items that start with one option, or returns false if one starts with none. */
  boolean noteForcedItems() {
    for (int item = 0; item < head; item++) {
      if (!noteScarce(item)) {
        return false;
      }
    }
    return true;
  }

  private boolean noteScarce(int item) {
    if (size[item] == 1) {
      forced[forcedCount++] = item;
    }
    return size[item] > 0;
  }

  boolean hasForcedItem() {
    while (forcedCount > 0 && size[forced[forcedCount - 1]] < 0) {
      forcedCount--;
    }
    return forcedCount > 0;
  }

  int forcedOption() {
    return optionOf[members[start[forced[forcedCount - 1]]]];
  }

  boolean allCovered() {
    return next[head] == head;
  }

  /** Returns the first open primary item with the fewest options, given that none has under 2. */
  int scarcestItem() {
    if (head > MAX_SCANNED_ITEMS) {
      return TournamentTree.indexOf(leastKey());
    }
    int scarcest = next[head];
    int fewest = size[scarcest];
    for (int item = next[scarcest]; item != head && fewest > 2; item = next[item]) {
      if (size[item] < fewest) {
        scarcest = item;
        fewest = size[item];
      }
    }
    return scarcest;
  }

  @Override
  public long leastIn(int from, int to) {
    long least = TournamentTree.NONE;
    for (int item = from; item < to; item++) {
      if (size[item] >= 0) {
        least = Math.min(least, TournamentTree.key(size[item], item));
      }
    }
    return least;
  }

  /**
   * Gives an item to the option that has {@code chosenEntry}, and hides the options that clash with
   * that. Returns false, with the work half done, if a primary item loses its last option.
   */
  boolean close(int chosenEntry) {
    int item = itemOf[chosenEntry];
    if (size[item] < 0) {
      return true; // An earlier option gave it the same colour.
    }
    int end = closeItem(item);
    if (item < head) {
      next[previous[item]] = next[item];
      previous[next[item]] = previous[item];
    }
    int colour = matrix.colourOf[chosenEntry];
    for (int place = start[item]; place < end; place++) {
      int rival = members[place];
      boolean clashes =
          colour == CoverMatrix.NO_COLOUR ? rival != chosenEntry : matrix.colourOf[rival] != colour;
      if (clashes && !hide(optionOf[rival])) {
        return false;
      }
    }
    return true;
  }

  private boolean hide(int option) {
    int end = matrix.optionStart[option + 1];
    for (int entry = matrix.optionStart[option]; entry < end; entry++) {
      int item = itemOf[entry];
      int left = size[item] - 1;
      if (left >= 0) {
        hideEntry(entry, item, left);
        if (left <= 1 && item < head && !noteScarce(item)) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  void restore(int hiddenMark, int closedMark) {
    for (int i = closedCount - 1; i >= closedMark; i--) {
      int item = closed[i];
      if (item < head) {
        next[previous[item]] = item;
        previous[next[item]] = item;
      }
    }
    super.restore(hiddenMark, closedMark);
    forcedCount = 0;
  }
}
