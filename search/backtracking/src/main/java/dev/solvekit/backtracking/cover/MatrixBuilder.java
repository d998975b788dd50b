package dev.solvekit.backtracking.cover;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the options of a {@link CoverMatrix}, one entry at a time. */
public final class MatrixBuilder {
  private static final int FIRST_CAPACITY = 16;

  private final int primaryCount;

  /** By item: one more than the number of the last option that had it. */
  private final int[] lastHolder;

  /** By item: the numbers of its colours. */
  private final Map<Integer, Map<Object, Integer>> palettes = new HashMap<>();

  private int[] optionStarts = new int[FIRST_CAPACITY];
  private long[] costs = new long[FIRST_CAPACITY];
  private int[] items = new int[FIRST_CAPACITY];

  /** It ends soon after the last entry that has a colour. */
  private int[] colours = new int[FIRST_CAPACITY];

  private int optionCount;
  private int entryCount;
  private int colourCount;

  /** The primary items are numbered from 0, and the secondary ones follow them. */
  public MatrixBuilder(int primaryCount, int secondaryCount) {
    this.primaryCount = primaryCount;
    this.lastHolder = new int[primaryCount + secondaryCount];
  }

  /** Adds {@code item} to the current option, or returns false if it is there already. */
  public boolean addEntry(int item, @Nullable Object colour) {
    if (lastHolder[item] == optionCount + 1) {
      return false;
    }
    lastHolder[item] = optionCount + 1;
    items = Ints.ensureCapacity(items, entryCount + 1, entryCount);
    items[entryCount] = item;
    if (colour != null) {
      colours = Ints.ensureCapacity(colours, entryCount + 1, entryCount);
      colours[entryCount] = number(item, colour);
    }
    entryCount++;
    return true;
  }

  private int number(int item, Object colour) {
    return palettes
        .computeIfAbsent(item, unused -> new HashMap<>())
        .computeIfAbsent(colour, unused -> ++colourCount);
  }

  /** Ends the current option, which must have a primary item. */
  public void endOption(long cost) {
    costs = Longs.ensureCapacity(costs, optionCount + 1, optionCount);
    costs[optionCount++] = cost;
    optionStarts = Ints.ensureCapacity(optionStarts, optionCount + 1, optionCount);
    optionStarts[optionCount] = entryCount;
  }

  /** Returns the most that the options so far can take: lists with room to grow, and their copy. */
  public long peakBytes() {
    long exact =
        (long) entryCount * 2 * Integer.BYTES + (long) optionCount * (Integer.BYTES + Long.BYTES);
    return 3 * exact;
  }

  public CoverMatrix build() {
    return build(Arrays.copyOf(costs, optionCount));
  }

  /** Takes over the arrays that say how often each primary item is to be covered. */
  public MultiCoverMatrix build(int[] least, int[] most) {
    return new MultiCoverMatrix(
        build(new long[optionCount]), Arrays.copyOf(costs, optionCount), least, most);
  }

  private CoverMatrix build(long[] optionCosts) {
    return new CoverMatrix(
        primaryCount,
        lastHolder.length,
        Arrays.copyOf(optionStarts, optionCount + 1),
        Arrays.copyOf(items, entryCount),
        Arrays.copyOf(colours, entryCount),
        optionCosts);
  }
}
