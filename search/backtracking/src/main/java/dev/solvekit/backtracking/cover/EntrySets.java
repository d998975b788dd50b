package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.TournamentTree;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * For each open item, the entries of its live options, as a sparse set (Briggs and Torczon, 1993).
 * An entry is hidden by swapping it to the end and shrinking the set, so growing the set again
 * brings it back, each in constant time:
 *
 * <pre>
 *   members   7  2  9  4 |         size 4
 *   hide 2    7  4  9 |2           size 3
 *   restore   7  4  9  2 |         size 4
 * </pre>
 */
abstract class EntrySets implements TournamentTree.Keys {
  final CoverMatrix matrix;
  final int[] itemOf;
  final int[] optionOf;
  final int[] members;

  /** By entry: where it is in {@link #members}. */
  private final int[] placeOf;

  final int[] start;

  /** By item: the number of its live options; the complement of that once it is closed. */
  final int[] size;

  /** The items that lost an entry, and the items that were closed, in order. */
  private final int[] hidden;

  final int[] closed;
  int hiddenCount;
  int closedCount;

  /** Made when it is first asked. It has heard of the changes up to the two marks. */
  private @Nullable TournamentTree tournament;

  private final WalkBudget budget;
  private int hiddenHeard;
  private int closedHeard;

  EntrySets(CoverMatrix matrix, WalkBudget budget) {
    this.matrix = matrix;
    this.budget = budget;
    this.itemOf = matrix.itemOf;
    optionOf = budget.ints(itemOf.length);
    members = budget.ints(itemOf.length);
    placeOf = budget.ints(itemOf.length);
    hidden = budget.ints(itemOf.length);
    start = budget.ints(matrix.itemCount + 1L);
    size = budget.ints(matrix.itemCount);
    closed = budget.ints(matrix.itemCount);
    for (int item = 0; item < matrix.itemCount; item++) {
      start[item + 1] = start[item] + matrix.holders[item];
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

  /** Takes {@code entry} from the set of its open {@code item}, which leaves it {@code left}. */
  final void hideEntry(int entry, int item, int left) {
    size[item] = left;
    hidden[hiddenCount++] = item;
    int place = start[item] + left;
    int other = members[place];
    int vacated = placeOf[entry];
    members[vacated] = other;
    placeOf[other] = vacated;
    members[place] = entry;
    placeOf[entry] = place;
  }

  /** Closes an open item, and returns where its set ends in {@link #members}. */
  final int closeItem(int item) {
    closed[closedCount++] = item;
    size[item] = ~size[item];
    return start[item] + ~size[item];
  }

  /** Copies the live options of an open item to {@code target}, and returns their number. */
  final int copyOptions(int item, int[] target, int first) {
    for (int i = 0; i < size[item]; i++) {
      target[first + i] = optionOf[members[start[item] + i]];
    }
    // Hiding shuffles a set, and a choice must mean the same whatever was tried before.
    Arrays.sort(target, first, first + size[item]);
    return size[item];
  }

  /** Returns the least key of any primary item, looking only near those that have changed. */
  final long leastKey() {
    if (tournament == null) {
      tournament = new TournamentTree(matrix.primaryCount, this, budget);
    }
    tournament.touch(hidden, hiddenHeard, hiddenCount);
    tournament.touch(closed, closedHeard, closedCount);
    hiddenHeard = hiddenCount;
    closedHeard = closedCount;
    return tournament.least();
  }

  /** Goes back to when {@link #hiddenCount} and {@link #closedCount} had these values. */
  void restore(int hiddenMark, int closedMark) {
    if (tournament != null) {
      tournament.touch(hidden, hiddenMark, hiddenHeard);
      tournament.touch(closed, closedMark, closedHeard);
      hiddenHeard = Math.min(hiddenHeard, hiddenMark);
      closedHeard = Math.min(closedHeard, closedMark);
    }
    while (closedCount > closedMark) {
      int item = closed[--closedCount];
      size[item] = ~size[item];
    }
    for (int i = hiddenMark; i < hiddenCount; i++) {
      size[hidden[i]]++;
    }
    hiddenCount = hiddenMark;
  }
}
