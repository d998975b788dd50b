package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;

/** What all batch calls share. */
final class Batches {
  /** Enough elements to keep the memory system busy, and few enough to stay in the cache. */
  static final int STAGE = 256;

  static final int PAIRS_PER_STAGE = STAGE / 2;

  private Batches() {}

  /** Returns the number of pairs, once it is sure that all three sequences can hold them. */
  static int pairCount(int firstCount, int secondCount, int @Nullable [] sizes) {
    checkArgument(
        firstCount == secondCount,
        "%s first elements cannot be paired with %s second ones",
        firstCount,
        secondCount);
    if (sizes != null) {
      checkRoom(sizes, firstCount, "sizes");
    }
    return firstCount;
  }

  static void checkRoom(int[] results, int count, String what) {
    checkArgument(
        results.length >= count, "an array of %s cannot hold %s %s", results.length, count, what);
  }

  /** Returns the error for a batch that was done up to the pair at {@code index}. */
  static IllegalArgumentException failedAt(int index, RuntimeException cause) {
    return new IllegalArgumentException("pair " + index + ": " + cause.getMessage(), cause);
  }
}
