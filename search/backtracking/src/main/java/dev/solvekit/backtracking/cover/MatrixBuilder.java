package dev.solvekit.backtracking.cover;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the options of a {@link CoverMatrix}, one entry at a time. */
public final class MatrixBuilder {
  private final int primaryCount;

  /** By item: one more than the number of the last option that had it. */
  private final int[] lastHolder;

  /** By item: the numbers of its colours. */
  private final Map<Integer, Map<Object, Integer>> palettes = new HashMap<>();

  private final ImmutableIntArray.Builder optionStarts =
      ImmutableIntArray.builder().add(0);
  private final ImmutableIntArray.Builder items = ImmutableIntArray.builder();
  private final ImmutableIntArray.Builder colours = ImmutableIntArray.builder();
  private final ImmutableLongArray.Builder costs = ImmutableLongArray.builder();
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
    items.add(item);
    colours.add(colour == null ? CoverMatrix.NO_COLOUR : number(item, colour));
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
    optionStarts.add(entryCount);
    costs.add(cost);
    optionCount++;
  }

  /** Returns the most that the options so far can take: lists with room to grow, and their copy. */
  public long peakBytes() {
    long exact =
        (long) entryCount * 2 * Integer.BYTES + (long) optionCount * (Integer.BYTES + Long.BYTES);
    return 3 * exact;
  }

  public CoverMatrix build() {
    return build(costs.build().toArray());
  }

  /** Takes over the arrays that say how often each primary item is to be covered. */
  public MultiCoverMatrix build(int[] least, int[] most) {
    return new MultiCoverMatrix(build(new long[optionCount]), costs.build().toArray(), least, most);
  }

  private CoverMatrix build(long[] optionCosts) {
    return new CoverMatrix(
        primaryCount,
        lastHolder.length,
        optionStarts.build().toArray(),
        items.build().toArray(),
        colours.build().toArray(),
        optionCosts);
  }
}
