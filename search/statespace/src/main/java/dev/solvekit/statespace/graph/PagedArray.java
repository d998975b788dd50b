package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * The growth of an array that is kept in pages, so that a large one is never copied and wastes less
 * than a page. The first page starts small and grows until it has the full size.
 *
 * @param <A> the type of a page
 */
abstract class PagedArray<A> {
  /** The length of a page, as bits. Large pages are quicker to reach, and small ones waste less. */
  static final int LARGE_PAGES = 15;

  static final int SMALL_PAGES = 11;

  private static final int FIRST_LENGTH = 128;

  final int shift;
  final int mask;
  private final Memory memory;
  private final int bytesPerSlot;
  private final IntFunction<A> constructor;
  private long capacity;
  A[] pages;

  PagedArray(Memory memory, int shift, int bytesPerSlot, A[] onePage, IntFunction<A> constructor) {
    this.shift = shift;
    this.mask = (1 << shift) - 1;
    this.memory = memory;
    this.bytesPerSlot = bytesPerSlot;
    this.constructor = constructor;
    this.pages = onePage;
  }

  /** Makes room for {@code length} slots. */
  final void ensure(long length) {
    while (capacity < length) {
      if (capacity <= mask) {
        growFirstPage();
      } else {
        addPage();
      }
    }
  }

  private void growFirstPage() {
    long length = Math.min(mask + 1, Math.max(FIRST_LENGTH, 4 * capacity));
    A page = memory.allocate(length, bytesPerSlot, constructor);
    if (capacity > 0) {
      System.arraycopy(pages[0], 0, page, 0, (int) capacity);
      memory.release(capacity * bytesPerSlot);
    }
    pages[0] = page;
    capacity = length;
  }

  private void addPage() {
    int count = (int) (capacity >>> shift);
    if (count == pages.length) {
      pages = Arrays.copyOf(pages, 2 * count);
    }
    pages[count] = memory.allocate(mask + 1, bytesPerSlot, constructor);
    capacity += mask + 1;
  }

  static final class OfLong extends PagedArray<long[]> {
    OfLong(Memory memory, int shift) {
      super(memory, shift, Long.BYTES, new long[1][], long[]::new);
    }

    long get(long index) {
      return pages[(int) (index >>> shift)][(int) index & mask];
    }

    void set(long index, long value) {
      pages[(int) (index >>> shift)][(int) index & mask] = value;
    }
  }

  static final class OfInt extends PagedArray<int[]> {
    OfInt(Memory memory, int shift) {
      super(memory, shift, Integer.BYTES, new int[1][], int[]::new);
    }

    int get(int index) {
      return pages[index >>> shift][index & mask];
    }

    void set(int index, int value) {
      pages[index >>> shift][index & mask] = value;
    }
  }

  static final class OfObject extends PagedArray<Object[]> {
    OfObject(Memory memory, int shift) {
      super(memory, shift, Memory.REFERENCE_BYTES, new Object[1][], Object[]::new);
    }

    Object get(int index) {
      return pages[index >>> shift][index & mask];
    }

    void set(int index, Object value) {
      pages[index >>> shift][index & mask] = value;
    }
  }
}
