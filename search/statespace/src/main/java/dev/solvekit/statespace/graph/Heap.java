package dev.solvekit.statespace.graph;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;

/** A binary heap of {@code int}s: the least priority first, then the least value. */
public final class Heap {
  private static final int MAX_SIZE = 1 << 30;

  private final PagedArray.OfLong priorities;
  private final PagedArray.OfInt values;
  private int size;

  public Heap(Memory memory) {
    priorities = new PagedArray.OfLong(memory);
    values = new PagedArray.OfInt(memory);
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public long firstPriority() {
    return priorities.get(0);
  }

  public void add(long priority, int value) {
    if (size == MAX_SIZE) {
      throw new LimitReached(StopReason.MEMORY);
    }
    priorities.ensure(size + 1);
    values.ensure(size + 1);
    raise(size++, priority, value);
  }

  /** The last entry belongs near the leaves, so the hole sinks all the way before it is filled. */
  public int removeFirst() {
    int first = values.get(0);
    size--;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (isBefore(priorities.get(child + 1), values.get(child + 1), child)) {
        child++;
      }
      set(hole, priorities.get(child), values.get(child));
      hole = child;
    }
    if (hole < size) {
      raise(hole, priorities.get(size), values.get(size));
    }
    return first;
  }

  private void raise(int from, long priority, int value) {
    int hole = from;
    while (hole > 0 && isBefore(priority, value, (hole - 1) >> 1)) {
      int parent = (hole - 1) >> 1;
      set(hole, priorities.get(parent), values.get(parent));
      hole = parent;
    }
    set(hole, priority, value);
  }

  private boolean isBefore(long priority, int value, int index) {
    long other = priorities.get(index);
    return priority < other || (priority == other && value < values.get(index));
  }

  private void set(int index, long priority, int value) {
    priorities.set(index, priority);
    values.set(index, value);
  }
}
