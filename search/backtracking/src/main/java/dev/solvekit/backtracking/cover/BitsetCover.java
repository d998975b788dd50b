package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;

/**
 * The search of {@link SparseCover} on bitsets, at a cost of the open items times the words of live
 * options for each option taken. A choice copies the live options less its clashes to the next
 * level, so undoing it is free, and an item's live options are counted with a few popcounts. As the
 * options thin out they are numbered afresh, and once they fit a word a {@link SingleWordCover}
 * takes over.
 */
final class BitsetCover implements Backtrackable<int[]> {
  private final CoverMatrix matrix;
  private final WalkBudget budget;
  private final int[] chosen;
  private final BitsetLevel[] levels;
  private int depth;
  private final boolean endsInOneWord;
  private final SingleWordCover word;

  /** Whether {@link #word} holds the state, having started at the deepest level. */
  private boolean isInOneWord;

  BitsetCover(CoverMatrix matrix, boolean endsInOneWord, WalkBudget budget) {
    this.endsInOneWord = endsInOneWord;
    this.matrix = matrix;
    this.budget = budget;
    this.chosen = budget.ints(matrix.primaryCount);
    this.word = new SingleWordCover(matrix, budget, chosen);
    this.levels = new BitsetLevel[matrix.primaryCount + 1];
    levels[0] = BitsetLevel.root(matrix, budget);
    takeForcedOptions(levels[0]);
  }

  @Override
  public boolean isSolved() {
    return isInOneWord ? word.isSolved() : levels[depth].leastKey == ItemKeys.NONE;
  }

  @Override
  public int choices() {
    if (isInOneWord) {
      return word.choices();
    }
    BitsetLevel level = levels[depth];
    int choices = ItemKeys.options(level.leastKey);
    if (choices > 0) {
      prepareToBranch(level);
    }
    return choices;
  }

  private void prepareToBranch(BitsetLevel level) {
    level.compact();
    if (level.bits.words == 1 && endsInOneWord) {
      word.startAt(level);
      isInOneWord = true;
      return;
    }
    if (levels[depth + 1] == null) {
      levels[depth + 1] = new BitsetLevel(level.bits);
    }
    levels[depth + 1].fitUnder(level, budget);
  }

  @Override
  public boolean choose(int choice) {
    if (isInOneWord) {
      return word.choose(choice);
    }
    BitsetLevel below = levels[depth + 1];
    take(choice, levels[depth], below);
    takeForcedOptions(below);
    if (ItemKeys.options(below.leastKey) == 0) {
      return false;
    }
    depth++;
    return true;
  }

  private void takeForcedOptions(BitsetLevel level) {
    while (ItemKeys.options(level.leastKey) == 1) {
      take(0, level, level);
    }
  }

  private void take(int choice, BitsetLevel before, BitsetLevel after) {
    int bit = before.option(choice);
    int option = before.bits.option(bit);
    chosen[before.chosenCount] = option;
    after.chosenCount = before.chosenCount + 1;
    after.cost = before.cost + matrix.costs.surcharge(option);
    after.take(bit, before);
  }

  @Override
  public void undo(int choice) {
    isInOneWord = isInOneWord && !word.isAtStart();
    if (isInOneWord) {
      word.undo(choice);
    } else {
      depth--;
    }
  }

  @Override
  public int[] solution() {
    return isInOneWord ? word.solution() : CoverMatrix.solution(chosen, levels[depth].chosenCount);
  }

  @Override
  public long cost() {
    return levels[depth].cost + (isInOneWord ? word.cost() : 0);
  }
}
