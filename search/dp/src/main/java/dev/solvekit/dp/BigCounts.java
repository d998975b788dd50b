package dev.solvekit.dp;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Memory;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Counts too large for a {@code long}, in numbered slots that are used again once freed. */
final class BigCounts {
  /** A {@code BigInteger}'s fields and the header of its array. */
  private static final long OVERHEAD_BYTES = 56;

  private @Nullable BigInteger[] slots = {};
  private int used;
  private int[] freeSlots = {};
  private int free;

  /** Bytes that were reserved for counts since freed. The account's lock is too slow for each. */
  private long credit;

  int add(BigInteger count, Memory memory) {
    long bytes = bytesOf(count);
    if (bytes > credit) {
      memory.reserve(bytes - credit);
      credit = bytes;
    }
    credit -= bytes;
    if (free == 0 && used == slots.length) {
      slots = memory.grow(
          used, used + 1L, Memory.REFERENCE_BYTES, length -> Arrays.copyOf(slots, length));
    }
    int slot = free > 0 ? freeSlots[--free] : used++;
    slots[slot] = count;
    return slot;
  }

  BigInteger get(int slot) {
    return requireNonNull(slots[slot]);
  }

  void remove(int slot, Memory memory) {
    credit += bytesOf(get(slot));
    slots[slot] = null;
    freeSlots = memory.ensure(freeSlots, free + 1L);
    freeSlots[free++] = slot;
  }

  private static long bytesOf(BigInteger count) {
    return OVERHEAD_BYTES + count.bitLength() / Byte.SIZE;
  }
}
