package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ids that wait to be expanded, by a key that is never below the last one taken: a radix heap
 * (Ahuja, Mehlhorn, Orlin and Tarjan, "Faster algorithms for the shortest path problem", 1990).
 *
 * <p>Keys are read as digits in base 64. An id's <i>level</i> is the highest digit in which its key
 * differs from the least key, and that digit picks its bucket there. In base 10:
 *
 * <pre>
 *   least key 342     347 is at level 0, bucket 7
 *                     391 is at level 1, bucket 9
 *                     815 is at level 2, bucket 8
 * </pre>
 *
 * <p>So a bucket of level 0 holds one key. When that level is empty, the first bucket above is
 * spread over the levels below it. An id moves once a level at most, and with small costs hardly
 * ever. Not thread-safe.
 */
final class RadixHeap {
  private static final int DIGIT_BITS = 6;
  private static final int BASE = 1 << DIGIT_BITS;
  private static final int LEVELS = (Long.SIZE + DIGIT_BITS - 1) / DIGIT_BITS;

  private static final int[] LEVEL_BY_LEADING_ZEROS = IntStream.rangeClosed(0, Long.SIZE)
      .map(zeros -> Math.max(0, Long.SIZE - 1 - zeros) / DIGIT_BITS)
      .toArray();

  /** A bucket with more room than this is given back when it is empty. */
  private static final int LARGE = 1 << 14;

  private final Memory memory;
  private final @Nullable Bucket[] buckets = new Bucket[LEVELS * BASE];

  /** For each level, a bit for each bucket that is not empty. */
  private final long[] occupied = new long[LEVELS];

  private long least;
  private long size;

  RadixHeap(Memory memory) {
    this.memory = memory;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Adds {@code id}. A key below the least that was asked for is raised to that. */
  void add(long key, int id) {
    place(Math.max(key, least), id);
    size++;
  }

  /** Returns the least key. The heap must not be empty. */
  long leastKey() {
    if (occupied[0] == 0) {
      spreadFirstBucket();
    }
    least = (least & -BASE) | Long.numberOfTrailingZeros(occupied[0]);
    return least;
  }

  /** Moves up to {@code most} ids that have the {@link #leastKey} into the states of a batch. */
  void take(int most, boolean newestFirst, MoveBatch batch) {
    int digit = (int) least & (BASE - 1);
    Bucket bucket = bucket(digit);
    int count = Math.min(most, bucket.end - bucket.start);
    batch.reset(count);
    int first = newestFirst ? bucket.end - count : bucket.start;
    System.arraycopy(bucket.ids, first, batch.states, 0, count);
    if (newestFirst) {
      bucket.end -= count;
    } else {
      bucket.start += count;
    }
    size -= count;
    if (bucket.start == bucket.end) {
      empty(0, digit);
    }
  }

  private void place(long key, int id) {
    int level = LEVEL_BY_LEADING_ZEROS[Long.numberOfLeadingZeros(key ^ least)];
    int digit = (int) (key >>> (level * DIGIT_BITS)) & (BASE - 1);
    Bucket bucket = bucket(level * BASE + digit);
    if (bucket.end == bucket.ids.length) {
      grow(bucket);
    }
    bucket.keys[bucket.end] = key;
    bucket.ids[bucket.end++] = id;
    occupied[level] |= 1L << digit;
  }

  private void spreadFirstBucket() {
    int level = 1;
    while (occupied[level] == 0) {
      level++;
    }
    int digit = Long.numberOfTrailingZeros(occupied[level]);
    Bucket bucket = bucket(level * BASE + digit);
    long min = Long.MAX_VALUE;
    for (int i = 0; i < bucket.end; i++) {
      min = Math.min(min, bucket.keys[i]);
    }
    least = min;
    for (int i = 0; i < bucket.end; i++) {
      place(bucket.keys[i], bucket.ids[i]);
    }
    empty(level, digit);
  }

  private Bucket bucket(int index) {
    Bucket bucket = buckets[index];
    if (bucket == null) {
      bucket = new Bucket();
      buckets[index] = bucket;
    }
    return bucket;
  }

  private void grow(Bucket bucket) {
    bucket.ids = memory.ensure(bucket.ids, Math.max(8, 2L * bucket.end));
    bucket.keys = memory.ensure(bucket.keys, bucket.ids.length);
  }

  private void empty(int level, int digit) {
    occupied[level] &= ~(1L << digit);
    Bucket bucket = bucket(level * BASE + digit);
    bucket.start = 0;
    bucket.end = 0;
    if (bucket.ids.length > LARGE) {
      memory.release(bucket.ids);
      memory.release(bucket.keys);
      buckets[level * BASE + digit] = null;
    }
  }

  private static final class Bucket {
    int[] ids = {};
    long[] keys = {};
    int start;
    int end;
  }
}
