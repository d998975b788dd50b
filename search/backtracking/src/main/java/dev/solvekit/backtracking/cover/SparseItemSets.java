package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;
import org.jspecify.annotations.Nullable;

/**
 * For each open item, the entries of its live options, as a sparse set. An entry is hidden by
 * swapping it to the end and shrinking the set, so growing the set again brings it back:
 *
 * <pre>
 *   members   7  2  9  4 |         size 4
 *   hide 2    7  4  9 |2           size 3
 *   restore   7  4  9  2 |         size 4
 * </pre>
 *
 * <p>The open primary items also form a ring, in their own order, which is scanned for the item to
 * branch on. Where that could take long, a {@link TournamentTree} finds the same item.
 */
final class SparseItemSets {
  private static final int MAX_SCANNED_ITEMS = 4096;

  private final CoverMatrix matrix;
  private final int[] itemOf;
  private final int[] optionOf;
  private final int[] members;

  /** By entry: where it is in {@link #members}. */
  private final int[] placeOf;

  private final int[] start;

  /** By item: the number of its live options; the complement of that once it is closed. */
  private final int[] size;

  /** The ring's head, numbered after the primary items. */
  private final int head;

  private final int[] next;
  private final int[] previous;

  /** The items that lost an entry, and the items that were closed, in order. */
  private final int[] hidden;

  private final int[] closed;
  private int hiddenCount;
  private int closedCount;

  /** Primary items that have come down to one option. Some may have been closed since. */
  private final int[] forced;

  private int forcedCount;

  /** Null if there are few items. It has heard of the changes up to the two marks. */
  private final @Nullable TournamentTree scarcity;

  private int hiddenHeard;
  private int closedHeard;

  SparseItemSets(CoverMatrix matrix, WalkBudget budget) {
    this.matrix = matrix;
    this.itemOf = matrix.itemOf;
    this.head = matrix.primaryCount;
    optionOf = budget.ints(itemOf.length);
    members = budget.ints(itemOf.length);
    placeOf = budget.ints(itemOf.length);
    hidden = budget.ints(itemOf.length);
    start = budget.ints(matrix.itemCount + 1L);
    size = budget.ints(matrix.itemCount);
    closed = budget.ints(matrix.itemCount);
    forced = budget.ints(head);
    next = budget.ints(head + 1L);
    previous = budget.ints(head + 1L);
    for (int item = 0; item <= head; item++) {
      next[item] = item == head ? 0 : item + 1;
      previous[item] = item == 0 ? head : item - 1;
    }
    fillSets(budget);
    scarcity = head > MAX_SCANNED_ITEMS ? new TournamentTree(head, this::scarcestIn, budget) : null;
  }

  private void fillSets(WalkBudget budget) {
    for (int item : itemOf) {
      start[item + 1]++;
    }
    for (int item = 0; item < matrix.itemCount; item++) {
      start[item + 1] += start[item];
    }
    for (int option = 0, entry = 0; option < matrix.optionCount; option++) {
      budget.checkEvery(option);
      for (; entry < matrix.optionStart[option + 1]; entry++) {
        optionOf[entry] = option;
        placeOf[entry] = start[itemOf[entry]] + size[itemOf[entry]]++;
        members[placeOf[entry]] = entry;
      }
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
    if (scarcity != null) {
      touch(scarcity, hidden, hiddenHeard, hiddenCount);
      touch(scarcity, closed, closedHeard, closedCount);
      hiddenHeard = hiddenCount;
      closedHeard = closedCount;
      return TournamentTree.indexOf(scarcity.least());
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

  private long scarcestIn(int from, int to) {
    long least = TournamentTree.NONE;
    for (int item = from; item < to; item++) {
      if (size[item] >= 0) {
        least = Math.min(least, TournamentTree.key(size[item], item));
      }
    }
    return least;
  }

  private static void touch(TournamentTree scarcity, int[] items, int from, int to) {
    for (int i = from; i < to; i++) {
      scarcity.touch(items[i]);
    }
  }

  /** Copies the live options of an open item to {@code target}, and returns their number. */
  int copyOptions(int item, int[] target, int first) {
    for (int i = 0; i < size[item]; i++) {
      target[first + i] = optionOf[members[start[item] + i]];
    }
    return size[item];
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
    int end = start[item] + size[item];
    size[item] = ~size[item];
    closed[closedCount++] = item;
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
        size[item] = left;
        hidden[hiddenCount++] = item;
        swap(entry, start[item] + left);
        if (left <= 1 && item < head && !noteScarce(item)) {
          return false;
        }
      }
    }
    return true;
  }

  private void swap(int entry, int place) {
    int other = members[place];
    int vacated = placeOf[entry];
    members[vacated] = other;
    placeOf[other] = vacated;
    members[place] = entry;
    placeOf[entry] = place;
  }

  int hiddenCount() {
    return hiddenCount;
  }

  int closedCount() {
    return closedCount;
  }

  /** Goes back to when {@link #hiddenCount} and {@link #closedCount} gave these values. */
  void restore(int hiddenMark, int closedMark) {
    if (scarcity != null) {
      touch(scarcity, hidden, hiddenMark, hiddenHeard);
      touch(scarcity, closed, closedMark, closedHeard);
      hiddenHeard = Math.min(hiddenHeard, hiddenMark);
      closedHeard = Math.min(closedHeard, closedMark);
    }
    while (closedCount > closedMark) {
      int item = closed[--closedCount];
      size[item] = ~size[item];
      if (item < head) {
        next[previous[item]] = item;
        previous[next[item]] = item;
      }
    }
    for (int i = hiddenMark; i < hiddenCount; i++) {
      size[hidden[i]]++;
    }
    hiddenCount = hiddenMark;
    forcedCount = 0;
  }
}
