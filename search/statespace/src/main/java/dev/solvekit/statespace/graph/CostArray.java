package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;
import org.jspecify.annotations.Nullable;

/**
 * A {@code long} for each id, 0 at first, in half the room for as long as all fit an {@code int}.
 */
final class CostArray {
  private final Memory memory;
  private PagedArray.OfInt narrow;
  private PagedArray.@Nullable OfLong wide;
  private int length;

  CostArray(Memory memory) {
    this.memory = memory;
    narrow = new PagedArray.OfInt(memory);
  }

  void ensure(int newLength) {
    (wide == null ? narrow : wide).ensure(newLength);
    length = newLength;
  }

  long get(int id) {
    return wide == null ? narrow.get(id) : wide.get(id);
  }

  void set(int id, long cost) {
    if (wide == null && cost != (int) cost) {
      widen();
    }
    if (wide == null) {
      narrow.set(id, (int) cost);
    } else {
      wide.set(id, cost);
    }
  }

  private void widen() {
    PagedArray.OfLong copy = new PagedArray.OfLong(memory);
    copy.ensure(length);
    for (int id = 0; id < length; id++) {
      copy.set(id, narrow.get(id));
    }
    wide = copy;
    narrow.release();
    narrow = new PagedArray.OfInt(memory);
  }
}
