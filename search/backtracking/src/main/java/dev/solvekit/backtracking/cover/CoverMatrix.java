package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.Tables;
import java.util.Arrays;

/**
 * An exact cover problem in numbers. An <i>entry</i> is one item of one option, and the entries of
 * all options lie in a row:
 *
 * <pre>
 *   options      "a x:red"   "b x:red y"
 *   optionStart   0           2          5
 *   itemOf        0  2        1  2  3         primary a, b; secondary x, y
 *   colourOf      0  1        0  1  0
 * </pre>
 *
 * <p>Each pair of an item and a colour has a number of its own, from 1. Immutable: every thread's
 * state reads the same arrays.
 */
public final class CoverMatrix {
  static final int NO_COLOUR = 0;

  /** Past these, scanning every open item's bits at each node costs more than it saves. */
  private static final int MAX_DENSE_COLUMNS = 1024;

  private static final int MAX_DENSE_WORDS = 1 << 18;

  final int primaryCount;
  final int itemCount;
  final int optionCount;
  final int colourCount;
  final int[] optionStart;
  final int[] itemOf;
  final int[] colourOf;
  final CoverCosts costs;

  CoverMatrix(
      int primaryCount,
      int itemCount,
      int[] optionStart,
      int[] itemOf,
      int[] colourOf,
      long[] optionCosts) {
    this.primaryCount = primaryCount;
    this.itemCount = itemCount;
    this.optionCount = optionCosts.length;
    this.colourCount = Arrays.stream(colourOf).max().orElse(0);
    this.optionStart = optionStart;
    this.itemOf = itemOf;
    this.colourOf = colourOf;
    this.costs = new CoverCosts(primaryCount, optionStart, itemOf, optionCosts);
  }

  /** Returns a state at the root. Its solutions are the numbers of their options, ascending. */
  public Backtrackable<int[]> newState(Tables tables) {
    return isDense() ? new DenseCover(this, tables) : new SparseCover(this, tables);
  }

  boolean isDense() {
    long columns = (long) itemCount + colourCount;
    return columns <= MAX_DENSE_COLUMNS && columns * (optionCount / Long.SIZE) <= MAX_DENSE_WORDS;
  }

  /** Returns the first {@code count} of {@code chosen} as a solution. */
  static int[] solution(int[] chosen, int count) {
    int[] options = Arrays.copyOf(chosen, count);
    Arrays.sort(options);
    return options;
  }
}
