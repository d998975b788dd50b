package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;

/**
 * A binary heap of {@code int}s: the least key first, then the least value. Unlike a
 * {@link RadixHeap}, it takes keys in any order. Not thread-safe.
 */
final class BinaryHeap {
  private final Memory memory;
  private long[] keys = {};
  private int[] values = {};
  private int size;

  BinaryHeap(Memory memory) {
    this.memory = memory;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(long key, int value) {
    keys = memory.ensure(keys, size + 1L);
    values = memory.ensure(values, size + 1L);
    raise(size++, key, value);
  }

  /** The last entry belongs near the leaves, so the hole sinks all the way before it is filled. */
  int removeFirst() {
    int first = values[0];
    size--;
    int hole = 0;
    while (hole < size / 2) {
      int child = 2 * hole + 1;
      if (isBefore(keys[child + 1], values[child + 1], child)) {
        child++;
      }
      set(hole, keys[child], values[child]);
      hole = child;
    }
    if (hole < size) {
      raise(hole, keys[size], values[size]);
    }
    return first;
  }

  private void raise(int from, long key, int value) {
    int hole = from;
    while (hole > 0 && isBefore(key, value, (hole - 1) / 2)) {
      int parent = (hole - 1) / 2;
      set(hole, keys[parent], values[parent]);
      hole = parent;
    }
    set(hole, key, value);
  }

  private boolean isBefore(long key, int value, int index) {
    return key < keys[index] || (key == keys[index] && value < values[index]);
  }

  private void set(int index, long key, int value) {
    keys[index] = key;
    values[index] = value;
  }
}
