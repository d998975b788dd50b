package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * Exact cover with colours (Knuth, <i>The Art of Computer Programming</i>, 7.2.2.1, Algorithm C) on
 * sparse sets in place of links, in linear memory and exponential time at worst. A choice hides the
 * options that clash with it from the {@link SparseItemSets} of their open items, and notes what it
 * did, so that undoing costs no more than doing.
 */
final class SparseCover implements Backtrackable<int[]> {
  // The slots of a level in `marks`: how far each stack had grown when the level was reached.
  private static final int HIDDEN = 0;
  private static final int CLOSED = 1;
  private static final int CHOSEN = 2;
  private static final int BRANCHES = 3;
  private static final int SLOTS = 4;

  private final CoverMatrix matrix;
  private final WalkBudget budget;
  private final SparseItemSets sets;
  private final int[] chosen;
  private int chosenCount;
  private long cost;

  /** The options to branch on, for each level in turn. None is live below its level. */
  private final int[] branches;

  private int[] marks;
  private int depth;
  private final boolean rootIsDead;

  SparseCover(CoverMatrix matrix, WalkBudget budget) {
    this.matrix = matrix;
    this.budget = budget;
    this.sets = new SparseItemSets(matrix, budget);
    this.chosen = budget.ints(matrix.primaryCount);
    this.branches = budget.ints(matrix.optionCount);
    this.marks = budget.ints(SLOTS);
    this.cost = matrix.costs.allPrices();
    this.rootIsDead = !sets.noteForcedItems() || !takeForcedOptions();
  }

  @Override
  public boolean isSolved() {
    return !rootIsDead && sets.allCovered();
  }

  @Override
  public int choices() {
    if (rootIsDead) {
      return 0;
    }
    marks = budget.ensure(marks, (depth + 2L) * SLOTS);
    int level = depth * SLOTS;
    marks[level + HIDDEN] = sets.hiddenCount;
    marks[level + CLOSED] = sets.closedCount;
    marks[level + CHOSEN] = chosenCount;
    int first = marks[level + BRANCHES];
    int count = sets.copyOptions(sets.scarcestItem(), branches, first);
    marks[level + SLOTS + BRANCHES] = first + count;
    return count;
  }

  @Override
  public boolean choose(int choice) {
    if (take(branches[marks[depth * SLOTS + BRANCHES] + choice]) && takeForcedOptions()) {
      depth++;
      return true;
    }
    restoreLevel();
    return false;
  }

  @Override
  public void undo(int choice) {
    depth--;
    restoreLevel();
  }

  @Override
  public int[] solution() {
    return CoverMatrix.solution(chosen, chosenCount);
  }

  @Override
  public long cost() {
    return cost;
  }

  /** Returns false if that leaves an item without options. */
  private boolean takeForcedOptions() {
    while (sets.hasForcedItem()) {
      budget.checkEvery(chosenCount);
      if (!take(sets.forcedOption())) {
        return false;
      }
    }
    return true;
  }

  private boolean take(int option) {
    chosen[chosenCount++] = option;
    cost += matrix.costs.surcharge(option);
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      if (!sets.close(entry)) {
        return false;
      }
    }
    return true;
  }

  private void restoreLevel() {
    int level = depth * SLOTS;
    sets.restore(marks[level + HIDDEN], marks[level + CLOSED]);
    while (chosenCount > marks[level + CHOSEN]) {
      cost -= matrix.costs.surcharge(chosen[--chosenCount]);
    }
  }
}
