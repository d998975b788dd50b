package dev.solvekit.unionfind.intern;

import static com.google.common.base.Preconditions.checkState;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * The slots of a hash table, from 32-bit hashes to ids: open addressing with linear probing (Knuth,
 * TAOCP volume 3, section 6.4). Its owner holds the keys, and compares the key of each candidate
 * id. At most three quarters of the slots are filled, so a look-up takes expected constant time.
 *
 * <pre>
 * slot   | hash: 32 bits | id + 1: 32 bits |      0 when empty
 * </pre>
 *
 * <p>With the hash in the slot, a probe hardly ever looks at a key that is not the one it wants.
 * And as a hash's home is its highest bits, doubling reads and writes the slots in order, without a
 * look at any key.
 */
public final class IdTable {
  /** The id in an empty slot. */
  public static final int NONE = -1;

  /** The most keys that are looked up together: enough misses to overlap, and all in the cache. */
  public static final int STAGE = 256;

  /** Three quarters of the longest array whose length is a power of two. */
  static final int MAX_IDS = 3 << 28;

  /** Most probes end within a cache line's length of home, which is eight slots. */
  private static final int USUAL_REACH = 7;

  private long[] slots = new long[16];
  private int size;

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that prefetch.
  private long prefetched;

  /** Returns the part of a 64-bit hash that the table uses. */
  static int shorten(long hash) {
    return (int) (hash >>> Integer.SIZE);
  }

  int size() {
    return size;
  }

  /** Makes room for {@code more} ids. Slots that were found before are no longer valid. */
  void reserve(int more) {
    if (size + more > slots.length / 4 * 3) {
      checkState(size + more <= MAX_IDS, "no room for more than %s different keys", MAX_IDS);
      int length = slots.length;
      while (size + more > length / 4 * 3) {
        length *= 2;
      }
      slots = grown(slots, length);
    }
  }

  private static long[] grown(long[] slots, int length) {
    long[] grown = new long[length];
    for (long content : slots) {
      if (content != 0) {
        int slot = home(shorten(content), grown);
        while (grown[slot] != 0) {
          slot = (slot + 1) & (grown.length - 1);
        }
        grown[slot] = content;
      }
    }
    return grown;
  }

  private static int home(int hash, long[] slots) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  /** Reads the slots that a probe for {@code hash} is likely to pass. */
  void prefetch(int hash) {
    prefetched += nearHome(hash, slots);
  }

  /** Reads the slots that probes for the first {@code count} hashes are likely to pass. */
  void prefetch(int[] hashes, int count) {
    long[] slots = this.slots;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += nearHome(hashes[i], slots);
    }
    prefetched = sum;
  }

  private static long nearHome(int hash, long[] slots) {
    int home = home(hash, slots);
    return slots[home] + slots[(home + USUAL_REACH) & (slots.length - 1)];
  }

  /** Returns the first slot on the way of {@code hash} that holds it or is empty. */
  int seek(int hash) {
    return seekFrom(home(hash, slots), hash);
  }

  /** Returns the first slot from {@code start} on that holds {@code hash} or is empty. */
  int seekFrom(int start, int hash) {
    long[] slots = this.slots;
    for (int slot = start; ; slot++) {
      slot &= slots.length - 1;
      long content = slots[slot];
      if (content == 0 || shorten(content) == hash) {
        return slot;
      }
    }
  }

  int idAt(int slot) {
    return (int) slots[slot] - 1;
  }

  /** Puts the next id into an empty slot, and returns it. Room must have been reserved. */
  int add(int slot, int hash) {
    slots[slot] = (long) hash << Integer.SIZE | (size + 1);
    return size++;
  }

  /**
   * Adds the ids below {@code count} to an empty table, and returns whether their keys all differ.
   * {@code order} compares the keys of two ids.
   */
  boolean fill(int count, IntUnaryOperator hashOfId, IntBinaryOperator order) {
    reserve(count);
    int[] hashes = new int[STAGE];
    while (size < count) {
      int staged = Math.min(STAGE, count - size);
      for (int i = 0; i < staged; i++) {
        hashes[i] = hashOfId.applyAsInt(size + i);
      }
      prefetch(hashes, staged);
      for (int i = 0; i < staged; i++) {
        int slot = seek(hashes[i]);
        for (; idAt(slot) != NONE; slot = seekFrom(slot + 1, hashes[i])) {
          if (order.applyAsInt(idAt(slot), size) == 0) {
            return false;
          }
        }
        add(slot, hashes[i]);
      }
    }
    return true;
  }

  long retainedBytes() {
    return (long) slots.length * Long.BYTES;
  }
}
