package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.Tables;

/**
 * Exact cover on bitsets. A choice copies the live options less its clashes to the next level, so
 * undoing it is free, and an item's live options are counted with a few popcounts. As the options
 * thin out they are numbered afresh, and once they fit a word a {@link NarrowCover} takes over.
 */
final class DenseCover implements Backtrackable<int[]> {
  private final CoverMatrix matrix;
  private final Tables tables;
  private final int[] chosen;
  private final DenseLevel[] levels;
  private int depth;
  private final NarrowCover narrow;

  /** Whether {@link #narrow} holds the state, having started at the deepest level. */
  private boolean isNarrow;

  DenseCover(CoverMatrix matrix, Tables tables) {
    this.matrix = matrix;
    this.tables = tables;
    this.chosen = tables.ints(matrix.primaryCount);
    this.narrow = new NarrowCover(matrix, tables, chosen);
    this.levels = new DenseLevel[matrix.primaryCount + 1];
    levels[0] = DenseLevel.root(matrix, tables);
    takeForcedOptions(levels[0]);
  }

  @Override
  public boolean isSolved() {
    return isNarrow ? narrow.isSolved() : levels[depth].leastRank == Ranks.NONE;
  }

  @Override
  public int choices() {
    if (isNarrow) {
      return narrow.choices();
    }
    DenseLevel level = levels[depth];
    int choices = Ranks.options(level.leastRank);
    if (choices > 0) {
      prepareToBranch(level);
    }
    return choices;
  }

  private void prepareToBranch(DenseLevel level) {
    level.compact();
    if (level.bits.words == 1) {
      narrow.startAt(level);
      isNarrow = true;
      return;
    }
    if (levels[depth + 1] == null) {
      levels[depth + 1] = new DenseLevel(level.bits);
    }
    levels[depth + 1].fitUnder(level, tables);
  }

  @Override
  public boolean choose(int choice) {
    if (isNarrow) {
      return narrow.choose(choice);
    }
    DenseLevel below = levels[depth + 1];
    take(choice, levels[depth], below);
    takeForcedOptions(below);
    if (Ranks.options(below.leastRank) == 0) {
      return false;
    }
    depth++;
    return true;
  }

  private void takeForcedOptions(DenseLevel level) {
    while (Ranks.options(level.leastRank) == 1) {
      take(0, level, level);
    }
  }

  private void take(int choice, DenseLevel before, DenseLevel after) {
    int bit = before.option(choice);
    int option = before.bits.option(bit);
    chosen[before.chosenCount] = option;
    after.chosenCount = before.chosenCount + 1;
    after.cost = before.cost + matrix.costs.surcharge(option);
    after.take(bit, before);
  }

  @Override
  public void undo(int choice) {
    isNarrow = isNarrow && !narrow.isAtStart();
    if (isNarrow) {
      narrow.undo(choice);
    } else {
      depth--;
    }
  }

  @Override
  public int[] solution() {
    return isNarrow ? narrow.solution() : CoverMatrix.solution(chosen, levels[depth].chosenCount);
  }

  @Override
  public long cost() {
    return levels[depth].cost + (isNarrow ? narrow.cost() : 0);
  }
}
