package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some of a matrix's options, numbered afresh as <i>bits</i>, with a bitset of them for each
 * <i>column</i>: an item, or an item in one colour.
 *
 * <pre>
 *   bit          0  1  2
 *   option       4  9 70      the options that were live, in order
 *   item a       1  0  1
 *   item x       1  1  1
 *   x in red     0  1  1      so choosing bit 1 rules out bit 0, but not bit 2
 * </pre>
 *
 * <p>Column {@code c} is the {@link #words} words from {@code c * words}.
 */
final class OptionBitsets {
  /** Words after the last column, so that any column can be read as four. */
  private static final int PADDING = 3;

  private final CoverMatrix matrix;
  private final WalkBudget budget;
  long[] columns = {};
  int words;
  private int[] optionOf = {};

  /** Reused, as a path has only one use for it at a time. So all numberings fit twice the first. */
  private @Nullable OptionBitsets narrower;

  private OptionBitsets(CoverMatrix matrix, WalkBudget budget) {
    this.matrix = matrix;
    this.budget = budget;
  }

  static int wordsFor(int bits) {
    return Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
  }

  static OptionBitsets ofAll(CoverMatrix matrix, WalkBudget budget) {
    OptionBitsets all = new OptionBitsets(matrix, budget);
    all.clear(matrix.optionCount);
    for (int option = 0; option < matrix.optionCount; option++) {
      budget.checkEvery(option);
      all.add(option, option);
    }
    return all;
  }

  /** Returns the {@code count} options that are {@code live}, good until this is called again. */
  OptionBitsets narrowedTo(long[] live, int count) {
    if (narrower == null) {
      narrower = new OptionBitsets(matrix, budget);
    }
    narrower.clear(count);
    int bit = 0;
    for (int word = 0; word < words; word++) {
      for (long rest = live[word]; rest != 0; rest &= rest - 1) {
        narrower.add(bit++, optionOf[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]);
      }
    }
    return narrower;
  }

  private void clear(int count) {
    words = wordsFor(count);
    int length = (matrix.itemCount + matrix.colourCount) * words;
    columns = budget.ensure(columns, (long) length + PADDING);
    optionOf = budget.ensure(optionOf, (long) words * Long.SIZE);
    Arrays.fill(columns, 0, length, 0);
  }

  private void add(int bit, int option) {
    optionOf[bit] = option;
    int word = bit >>> 6;
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      columns[matrix.itemOf[entry] * words + word] |= 1L << bit;
      if (hasColour(entry)) {
        columns[colourColumn(entry) * words + word] |= 1L << bit;
      }
    }
  }

  private int colourColumn(int entry) {
    return matrix.itemCount + matrix.colourOf[entry] - 1;
  }

  int option(int bit) {
    return optionOf[bit];
  }

  /** Sets {@code after} to the options of {@code before} that do not clash with {@code option}. */
  void removeClashes(int option, long[] before, long[] after) {
    for (int word = 0; word < words; word++) {
      after[word] = before[word] & ~clashes(option, word);
    }
  }

  /** Removes from {@code live} the options that cannot share the item of {@code entry}. */
  void removeRivals(int entry, long[] live) {
    for (int word = 0; word < words; word++) {
      live[word] &= ~rivals(entry, word);
    }
  }

  /** Returns a word of the options that cannot go with {@code option}, itself among them. */
  long clashes(int option, int word) {
    long clashes = 0;
    for (int entry = matrix.optionStart[option]; entry < matrix.optionStart[option + 1]; entry++) {
      clashes |= rivals(entry, word);
    }
    return clashes;
  }

  private long rivals(int entry, int word) {
    long holders = columns[matrix.itemOf[entry] * words + word];
    return hasColour(entry) ? holders & ~columns[colourColumn(entry) * words + word] : holders;
  }

  private boolean hasColour(int entry) {
    return matrix.colourCount > 0 && matrix.colourOf[entry] != CoverMatrix.NO_COLOUR;
  }
}
