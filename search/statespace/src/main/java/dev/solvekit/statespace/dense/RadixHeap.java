package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ids that wait to be expanded, by a key that is never below the last one taken: a radix heap
 * (Ahuja, Mehlhorn, Orlin and Tarjan, "Faster algorithms for the shortest path problem", 1990).
 *
 * <p>Keys are read as digits in base 2048. An id's <i>level</i> is the highest digit in which its
 * key differs from the least key, and that digit picks its bucket there. In base 10:
 *
 * <pre>
 *   least key 342     347 is at level 0, bucket 7
 *                     391 is at level 1, bucket 9
 *                     815 is at level 2, bucket 8
 * </pre>
 *
 * <p>So a bucket of level 0 holds one key. When that level is empty, the first bucket above is
 * spread over the levels below it. An id moves once a level at most, and with small costs hardly
 * ever. An emptied bucket is the next to be used, as it is in the processor's cache. Not
 * thread-safe.
 */
final class RadixHeap {
  private static final int DIGIT_BITS = 11;
  private static final int BASE = 1 << DIGIT_BITS;

  private static final int[] LEVEL_BY_LEADING_ZEROS = IntStream.rangeClosed(0, Long.SIZE)
      .map(zeros -> Math.max(0, Long.SIZE - 1 - zeros) / DIGIT_BITS)
      .toArray();

  /** A bucket with more room than this is given back when it is empty. */
  private static final int LARGE = 1 << 12;

  private final Memory memory;

  /** By slot, which is {@code level * BASE + digit}, so that keys rise with it. Null if empty. */
  private @Nullable Bucket[] buckets = {};

  private final BitSet occupied = new BitSet();
  private final ArrayDeque<Bucket> spares = new ArrayDeque<>();
  private long least;

  RadixHeap(Memory memory) {
    this.memory = memory;
  }

  boolean isEmpty() {
    return occupied.isEmpty();
  }

  /** Adds {@code id}. A key below the least that was asked for is raised to that. */
  void add(long key, int id) {
    place(Math.max(key, least), id);
  }

  /** Returns the least key. The heap must not be empty. */
  long leastKey() {
    int slot = occupied.nextSetBit(leastSlot());
    if (slot >= BASE) {
      spread(slot);
    } else {
      least += slot - leastSlot();
    }
    return least;
  }

  /** Moves up to {@code most} ids that have the {@link #leastKey} into the states of a batch. */
  void take(int most, boolean newestFirst, MoveBatch batch) {
    Bucket bucket = bucket(leastSlot());
    int count = Math.min(most, bucket.end - bucket.start);
    batch.reset(count);
    int first = newestFirst ? bucket.end - count : bucket.start;
    System.arraycopy(bucket.ids, first, batch.states, 0, count);
    if (newestFirst) {
      bucket.end -= count;
    } else {
      bucket.start += count;
    }
    if (bucket.start == bucket.end) {
      empty(leastSlot());
    }
  }

  private int leastSlot() {
    return (int) least & (BASE - 1);
  }

  private void place(long key, int id) {
    if ((key ^ least) < BASE) {
      bucket((int) key & (BASE - 1)).add(id, memory);
      return;
    }
    int level = LEVEL_BY_LEADING_ZEROS[Long.numberOfLeadingZeros(key ^ least)];
    int digit = (int) (key >>> (level * DIGIT_BITS)) & (BASE - 1);
    bucket(level * BASE + digit).add(key, id, memory);
  }

  private void spread(int slot) {
    Bucket bucket = bucket(slot);
    long min = Long.MAX_VALUE;
    for (int i = 0; i < bucket.end; i++) {
      min = Math.min(min, bucket.keys[i]);
    }
    least = min;
    for (int i = 0; i < bucket.end; i++) {
      place(bucket.keys[i], bucket.ids[i]);
    }
    empty(slot);
  }

  private Bucket bucket(int slot) {
    Bucket bucket = slot < buckets.length ? buckets[slot] : null;
    return bucket == null ? occupy(slot) : bucket;
  }

  private Bucket occupy(int slot) {
    if (slot >= buckets.length) {
      buckets = memory.grow(
          buckets.length, slot + 1L, Memory.REFERENCE_BYTES, size -> Arrays.copyOf(buckets, size));
    }
    Bucket bucket = spares.isEmpty() ? new Bucket() : spares.pop();
    buckets[slot] = bucket;
    occupied.set(slot);
    return bucket;
  }

  private void empty(int slot) {
    Bucket bucket = bucket(slot);
    buckets[slot] = null;
    occupied.clear(slot);
    if (bucket.ids.length > LARGE) {
      memory.release(bucket.ids);
      memory.release(bucket.keys);
    } else {
      bucket.start = 0;
      bucket.end = 0;
      spares.push(bucket);
    }
  }

  private static final class Bucket {
    int[] ids = {};

    /** Not kept at level 0. */
    long[] keys = {};

    int start;
    int end;

    void add(int id, Memory memory) {
      if (end == ids.length) {
        ids = memory.ensure(ids, 2L * end + 1);
      }
      ids[end++] = id;
    }

    void add(long key, int id, Memory memory) {
      if (end == keys.length) {
        keys = memory.ensure(keys, 2L * end + 1);
      }
      keys[end] = key;
      add(id, memory);
    }
  }
}
