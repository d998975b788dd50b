package dev.solvekit.statespace.grid.pathfinding;

import java.util.Arrays;

/**
 * An open list for priorities that never fall below the last one taken: a radix heap (Ahuja,
 * Mehlhorn, Orlin and Tarjan, 1990). Bucket {@code b} holds the entries whose priority first
 * differs from the {@link #floor} in bit {@code b - 1}, so an entry only ever moves to lower
 * buckets.
 *
 * <p>The lowest bits are ignored: all priorities just above the floor are in bucket 0, which is a
 * stack. The arrays are kept from one search to the next.
 */
final class RadixHeap {
  /** Each entry is two slots: its priority, then its value. */
  private final long[][] buckets = new long[Long.SIZE][8];

  private final int[] sizes = new int[Long.SIZE];
  private long filledBuckets;
  private int ignoredBits;
  private long floor;

  /** Empties the heap. Priorities within about {@code tolerance} may come out in any order. */
  void clear(long leastPriority, long tolerance) {
    for (; filledBuckets != 0; filledBuckets &= filledBuckets - 1) {
      sizes[Long.numberOfTrailingZeros(filledBuckets)] = 0;
    }
    sizes[0] = 0;
    ignoredBits = Long.SIZE - 1 - Long.numberOfLeadingZeros(tolerance | 1);
    floor = leastPriority;
  }

  /** Returns a lower bound on every priority. */
  long floor() {
    return floor;
  }

  void add(long priority, long value) {
    addTo(
        Long.SIZE - Long.numberOfLeadingZeros((priority ^ floor) >>> ignoredBits), priority, value);
  }

  /** Adds an entry that is taken next, whatever its priority. */
  void addFirst(long priority, long value) {
    addTo(0, priority, value);
  }

  private void addTo(int bucket, long priority, long value) {
    int size = sizes[bucket];
    if (size == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * size);
    }
    long[] entries = buckets[bucket];
    entries[size] = priority;
    entries[size + 1] = value;
    sizes[bucket] = size + 2;
    filledBuckets |= 1L << bucket;
  }

  /** Takes an entry, for {@link #priority} and {@link #value}, unless there is none. */
  boolean take() {
    if (sizes[0] == 0 && !refill()) {
      return false;
    }
    sizes[0] -= 2;
    return true;
  }

  long priority() {
    return buckets[0][sizes[0]];
  }

  long value() {
    return buckets[0][sizes[0] + 1];
  }

  /** Raises the floor to the least priority, and deals out the bucket that holds it. */
  private boolean refill() {
    filledBuckets &= ~1L;
    if (filledBuckets == 0) {
      return false;
    }
    int bucket = Long.numberOfTrailingZeros(filledBuckets);
    long[] entries = buckets[bucket];
    int size = sizes[bucket];
    sizes[bucket] = 0;
    filledBuckets &= filledBuckets - 1;
    floor = entries[0];
    for (int entry = 2; entry < size; entry += 2) {
      floor = Math.min(floor, entries[entry]);
    }
    for (int entry = 0; entry < size; entry += 2) {
      add(entries[entry], entries[entry + 1]);
    }
    return true;
  }
}
