package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.Memory;

/**
 * Numbers pairs of an id and a tag from 0, in the order in which they come: a hash table with
 * linear probing, at most half full. Not thread-safe.
 */
final class PairIds {
  private final Memory memory;

  /** A pair's number plus one, or 0. */
  private int[] slots;

  private int[] ids = {};
  private long[] tags = {};
  private int size;

  PairIds(Memory memory) {
    this.memory = memory;
    slots = memory.ints(64);
  }

  int size() {
    return size;
  }

  int id(int number) {
    return ids[number];
  }

  long tag(int number) {
    return tags[number];
  }

  /** Returns the number of a pair, or {@link Graph#NONE}. */
  int find(int id, long tag) {
    return slots[slotOf(id, tag)] - 1;
  }

  /** Returns the number of a pair, which gets the next if it is new. */
  int intern(int id, long tag) {
    int slot = slotOf(id, tag);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    ids = memory.ensure(ids, slots.length / 2);
    tags = memory.ensure(tags, slots.length / 2);
    ids[size] = id;
    tags[size] = tag;
    slots[slot] = ++size;
    if (2 * size == slots.length) {
      grow();
    }
    return size - 1;
  }

  private int slotOf(int id, long tag) {
    int mask = slots.length - 1;
    int slot = Hashing.slot(Hashing.mix(id, Hashing.mix(tag, 0)), slots.length);
    while (slots[slot] != 0 && (ids[slots[slot] - 1] != id || tags[slots[slot] - 1] != tag)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int[] old = slots;
    slots = memory.ints(2L * old.length);
    memory.release(old);
    for (int number = 0; number < size; number++) {
      slots[slotOf(ids[number], tags[number])] = number + 1;
    }
  }
}
