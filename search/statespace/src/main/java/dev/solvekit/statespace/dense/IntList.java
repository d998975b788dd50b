package dev.solvekit.statespace.dense;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;
import java.util.Arrays;

/** A list of {@code int}s in pages, so that a long one is never copied. Not thread-safe. */
final class IntList {
  private static final int SHIFT = 13;
  private static final int PAGE = 1 << SHIFT;

  private final Memory memory;

  /** The first page starts empty and grows; the others are made whole. */
  private int[][] pages = {{}};

  private int capacity;
  private int size;

  IntList(Memory memory) {
    this.memory = memory;
  }

  int size() {
    return size;
  }

  int get(int index) {
    return pages[index >>> SHIFT][index % PAGE];
  }

  void add(int value) {
    if (size == capacity) {
      grow();
    }
    pages[size >>> SHIFT][size % PAGE] = value;
    size++;
  }

  /** Appends the first {@code count} of {@code values}. */
  void addAll(int[] values, int count) {
    for (int done = 0; done < count; ) {
      if (size == capacity) {
        grow();
      }
      int part = Math.min(count - done, Math.min(capacity - size, PAGE - size % PAGE));
      System.arraycopy(values, done, pages[size >>> SHIFT], size % PAGE, part);
      size += part;
      done += part;
    }
  }

  /** Copies {@code count} values, from index {@code from} on, to the front of {@code out}. */
  void copyTo(int[] out, int from, int count) {
    for (int done = 0; done < count; ) {
      int index = from + done;
      int part = Math.min(count - done, PAGE - index % PAGE);
      System.arraycopy(pages[index >>> SHIFT], index % PAGE, out, done, part);
      done += part;
    }
  }

  int[] toArray() {
    int[] values = memory.ints(size);
    copyTo(values, 0, size);
    return values;
  }

  /** Empties this list, and keeps its pages. */
  void clear() {
    size = 0;
  }

  private void grow() {
    if (capacity < PAGE) {
      pages[0] = memory.ensure(pages[0], Math.max(32, 4 * capacity));
      capacity = pages[0].length;
      return;
    }
    if (capacity > Memory.MAX_ARRAY_LENGTH - PAGE) {
      throw new LimitReached(StopReason.MEMORY);
    }
    int count = capacity >>> SHIFT;
    if (count == pages.length) {
      pages = Arrays.copyOf(pages, 2 * count);
    }
    pages[count] = memory.ints(PAGE);
    capacity += PAGE;
  }
}
