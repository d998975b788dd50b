package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import org.jspecify.annotations.Nullable;

/**
 * The ids that wait to be expanded, the least priority first. Small priorities, which are all that
 * most puzzles have, get a bucket each (Dial, "Algorithm 360", 1969): constant time, and four bytes
 * an id. The rest go to a heap.
 */
final class OpenList {
  private static final int BUCKETS = 1024;

  /** A bucket that has been this full is given back when it is empty. */
  private static final int LARGE = 4096;

  private final Memory memory;
  private final boolean newestFirst;
  private final @Nullable Bucket[] buckets = new Bucket[BUCKETS];
  private final Heap heap;

  /** The buckets before this one are empty. */
  private int least = BUCKETS;

  private long inBuckets;

  OpenList(Memory memory, boolean newestFirst) {
    this.memory = memory;
    this.newestFirst = newestFirst;
    heap = new Heap(memory);
  }

  boolean isEmpty() {
    return inBuckets == 0 && heap.isEmpty();
  }

  void add(long priority, int id) {
    if (priority >= BUCKETS) {
      heap.add(priority, newestFirst ? ~id : id);
      return;
    }
    Bucket bucket = buckets[(int) priority];
    if (bucket == null) {
      bucket = new Bucket();
      buckets[(int) priority] = bucket;
    }
    bucket.ids.ensure(bucket.end + 1L);
    bucket.ids.set(bucket.end++, id);
    bucket.large |= bucket.end == LARGE;
    inBuckets++;
    least = Math.min(least, (int) priority);
  }

  long firstPriority() {
    if (inBuckets == 0) {
      return heap.firstPriority();
    }
    firstBucket();
    return least;
  }

  int removeFirst() {
    if (inBuckets == 0) {
      return newestFirst ? ~heap.removeFirst() : heap.removeFirst();
    }
    Bucket bucket = firstBucket();
    int id = bucket.ids.get(newestFirst ? --bucket.end : bucket.start++);
    inBuckets--;
    if (bucket.start == bucket.end && bucket.large) {
      bucket.ids.release();
      buckets[least] = null;
    }
    return id;
  }

  private Bucket firstBucket() {
    for (; ; least++) {
      Bucket bucket = buckets[least];
      if (bucket != null && bucket.start < bucket.end) {
        return bucket;
      }
    }
  }

  private final class Bucket {
    final PagedArray.OfInt ids = new PagedArray.OfInt(memory);
    int start;
    int end;
    boolean large;
  }
}
