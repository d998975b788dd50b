package dev.solvekit.dp.counting;

import dev.solvekit.core.internal.Memory;
import java.util.Arrays;

/** Numbered slots for big counts. One that is freed is used again, digits and all. */
public final class BigCountPool {
  private BigCount[] slots = {};
  private int made;
  private int[] freeSlots = {};
  private int free;

  /** Returns a slot that is not in use; its count may be anything. */
  public int take(Memory memory) {
    if (free > 0) {
      return freeSlots[--free];
    }
    if (made == slots.length) {
      slots = memory.grow(
          made, made + 1L, Memory.REFERENCE_BYTES, length -> Arrays.copyOf(slots, length));
    }
    memory.reserve(BigCount.NEW_BYTES);
    slots[made] = new BigCount();
    return made++;
  }

  public BigCount get(int slot) {
    return slots[slot];
  }

  public void free(int slot, Memory memory) {
    freeSlots = memory.ensure(freeSlots, free + 1L);
    freeSlots[free++] = slot;
  }
}
