package dev.solvekit.backtracking.cover;

import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;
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

  /** Each new numbering of the options clears every column. */
  private static final int MAX_DENSE_COLUMNS = 8192;

  /** With the next, this keeps the bitsets' memory linear. */
  private static final int FREE_DENSE_WORDS = 1 << 16;

  private static final int MAX_DENSE_WORDS_PER_ENTRY = 8;

  /** Measured: bitsets test this many bits in the time that sparse sets take to hide one entry. */
  private static final int BITS_PER_HIDDEN_ENTRY = 512;

  final int primaryCount;
  final int itemCount;
  final int optionCount;
  final int colourCount;
  final int[] optionStart;
  final int[] itemOf;
  final int[] colourOf;

  /** By item: the number of options that have it. */
  final int[] holders;

  final CoverCosts costs;
  final Representation representation;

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
    this.holders = countEach(itemOf, itemCount);
    this.colourCount = colourOf.length == 0 ? NO_COLOUR : Ints.max(colourOf);
    this.optionStart = optionStart;
    this.itemOf = itemOf;
    this.colourOf = colourOf;
    this.costs = new CoverCosts(primaryCount, optionStart, itemOf, optionCosts);
    this.representation = fitsBitsets() && bitsetsAreFaster()
        ? Representation.BITSETS_THEN_WORD
        : Representation.SPARSE_SETS;
  }

  private static int[] countEach(int[] itemOf, int itemCount) {
    int[] counts = new int[itemCount];
    for (int item : itemOf) {
      counts[item]++;
    }
    return counts;
  }

  /** Returns a state at the root. Its solutions are the numbers of their options, ascending. */
  public Backtrackable<int[]> newState(WalkBudget budget) {
    return newState(representation, budget);
  }

  /** Bitsets can hold at most 1,024 primary items. */
  public Backtrackable<int[]> newState(Representation chosen, WalkBudget budget) {
    return chosen == Representation.SPARSE_SETS
        ? new SparseCover(this, budget)
        : new BitsetCover(this, chosen == Representation.BITSETS_THEN_WORD, budget);
  }

  /** Returns the matrix whose option {@code i} is option {@code order[i]} of this, at no cost. */
  CoverMatrix reordered(int[] order) {
    int[] starts = new int[optionCount + 1];
    int[] items = new int[itemOf.length];
    int[] colours = new int[itemOf.length];
    for (int i = 0; i < optionCount; i++) {
      int from = optionStart[order[i]];
      int length = optionStart[order[i] + 1] - from;
      System.arraycopy(itemOf, from, items, starts[i], length);
      System.arraycopy(colourOf, from, colours, starts[i], length);
      starts[i + 1] = starts[i] + length;
    }
    return new CoverMatrix(primaryCount, itemCount, starts, items, colours, new long[optionCount]);
  }

  private boolean fitsBitsets() {
    long columns = (long) itemCount + colourCount;
    return primaryCount <= ItemKeys.MAX_ITEMS
        && optionCount <= ItemKeys.MAX_OPTIONS
        && columns <= MAX_DENSE_COLUMNS
        && columns * OptionBitsets.wordsFor(optionCount)
            <= FREE_DENSE_WORDS + (long) MAX_DENSE_WORDS_PER_ENTRY * itemOf.length;
  }

  /** Compares the work of a first choice: every primary column, or every entry of each rival. */
  private boolean bitsetsAreFaster() {
    double options = Math.max(1, optionCount);
    double rivals =
        Arrays.stream(holders).asLongStream().map(count -> count * count).sum() / options;
    double hiddenEntries = rivals * itemOf.length / options;
    return primaryCount * options <= BITS_PER_HIDDEN_ENTRY * hiddenEntries;
  }

  /** Returns the first {@code count} of {@code chosen} as a solution. */
  static int[] solution(int[] chosen, int count) {
    int[] options = Arrays.copyOf(chosen, count);
    Arrays.sort(options);
    return options;
  }
}
