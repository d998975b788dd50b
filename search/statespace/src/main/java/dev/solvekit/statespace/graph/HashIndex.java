package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;

/**
 * Finds a key's id by linear probing, in four bytes a slot. The high bits of the key's 32-bit hash
 * choose the slot. An id needs no more bits than that, which leaves room in the slot for the rest
 * of the hash, so that a key is hardly ever read unless it is the one. With 2<sup>23</sup> slots:
 *
 * <pre>
 *   hash   | home slot: 23 bits  | tag: 9 bits |
 *   slot   | tag: 9 bits | id + 1: 23 bits     |      0 is an empty slot
 * </pre>
 *
 * <p>Only the first few objects with one hash get a slot. The others are in {@link Collisions}.
 */
final class HashIndex implements StateStore.Index {
  private static final int FIRST_BITS = 9;

  /** Below this size, 32 MB, the table grows fourfold, as refilling it costs more than the room. */
  private static final int DOUBLING_BITS = 23;

  /** Up to this size, 512 kB, the table is kept three quarters empty, so that probes are short. */
  private static final int SPARSE_BITS = 17;

  /** A probe seldom goes further than this, but may well reach the next cache line. */
  private static final int LOOK_AHEAD = 6;

  /** The most objects with one hash that get a slot. Good hash codes seldom have more. */
  private static final int MAX_SAME_HASH = 2;

  /** What a probe returns for a key that belongs in {@link #collisions}. */
  private static final int NO_SLOT = -1;

  private static final int IDS_PER_CHECK = 1 << 16;
  private static final int[] RELEASED = {};

  private final StateStore store;
  private final int width;
  private final Memory memory;
  private final long seed = Hashing.newSeed();
  private final Collisions collisions;

  /** A compact table only doubles, and only when three quarters full. */
  private final boolean isCompact;

  private int bits = FIRST_BITS;
  private int[] slots;

  /** The sum of slots that were read only to bring them into the cache, so that the reads stay. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  HashIndex(StateStore store, int width, Memory memory, boolean compact) {
    this.isCompact = compact;
    this.store = store;
    this.width = width;
    this.memory = memory;
    this.collisions = new Collisions(width, memory);
    this.slots = memory.ints(1 << bits);
  }

  @Override
  public int intern(StateBatch keys, int from, int to, Meter meter) {
    if (lacksRoomFor(to - from)) {
      grow(to - from, meter);
    }
    int[] ids = keys.ids;
    if (!store.hasPlainKeys()) {
      for (int i = from; i < to; i++) {
        ids[i] = hash(keys, i);
      }
      touch(ids, from, to);
      return internAny(keys, from, to);
    }
    // The same as hash(), without its loop over words.
    for (int i = from; i < to; i++) {
      ids[i] = (int) (Hashing.mix(keys.words[i], seed) >>> Integer.SIZE);
    }
    if (isCompact) {
      skipOthers(ids, from, to);
    } else {
      touch(ids, from, to);
    }
    int size = store.size();
    for (int next = from, end; next < to; next = end) {
      int roomInPage = store.words.mask + 1 - (size & store.words.mask);
      end = Math.min(to, next + roomInPage);
      size = internPlain(keys, next, end, size);
    }
    return size;
  }

  /**
   * Interns keys of one word that all fit the page of the next id. Whether a key is new cannot be
   * predicted, so there is no branch on it. Each key is written after the last id, and an empty
   * slot is read as if it held that id. So every probe ends at an equal key, and the store grows
   * only if the slot was empty.
   */
  private int internPlain(StateBatch keys, int from, int to, int size) {
    int[] ids = keys.ids;
    int[] slots = this.slots;
    int mask = slots.length - 1;
    long[][] pages = store.words.pages;
    int shift = store.words.shift;
    int inPage = store.words.mask;
    long[] words = pages[size >>> shift];
    int[] parents = store.parents.pages[size >>> shift];
    for (int i = from; i < to; i++) {
      long key = keys.words[i];
      words[size & inPage] = key;
      parents[size & inPage] = keys.sources[i];
      int tag = ids[i] << bits;
      int slot = home(ids[i]) - 1;
      int id;
      int ifEmpty;
      do {
        slot = (slot + 1) & mask;
        ifEmpty = ((slots[slot] & mask) - 1) >> 31;
        id = (((slots[slot] ^ tag) - 1) & ~ifEmpty) | (size & ifEmpty);
      } while ((id & ~mask) != 0 || pages[id >>> shift][id & inPage] != key);
      slots[slot] = tag | (id + 1);
      ids[i] = id;
      size -= ifEmpty;
    }
    return size;
  }

  /**
   * Moves the home of each hash past up to four slots that are taken under other tags, with no
   * branch. In a table this full, a probe would otherwise mispredict where it ends.
   */
  private void skipOthers(int[] hashes, int from, int to) {
    int[] slots = this.slots;
    int mask = slots.length - 1;
    for (int i = from; i < to; i++) {
      int home = home(hashes[i]);
      int tag = hashes[i] << bits;
      int first = isOther(slots[home], tag, mask);
      int second = first & isOther(slots[(home + 1) & mask], tag, mask);
      int third = second & isOther(slots[(home + 2) & mask], tag, mask);
      int fourth = third & isOther(slots[(home + 3) & mask], tag, mask);
      hashes[i] += (first + second + third + fourth) << (Integer.SIZE - bits);
    }
  }

  /** Returns 1 if a slot is taken, and not under {@code tag}; or else 0. */
  private int isOther(int entry, int tag, int mask) {
    return (-(entry & mask) & -((entry ^ tag) >>> bits)) >>> 31;
  }

  private int internAny(StateBatch keys, int from, int to) {
    int[] ids = keys.ids;
    int[] slots = this.slots;
    int mask = slots.length - 1;
    int size = store.size();
    for (int i = from; i < to; i++) {
      int hash = ids[i];
      int slot = probe(keys, i, hash);
      if (slot == NO_SLOT) {
        ids[i] = collisions.intern(keys, i, size);
        if (ids[i] == size) {
          store.write(size++, keys, i);
        }
        continue;
      }
      if (slots[slot] == 0) {
        store.write(size++, keys, i);
        slots[slot] = (hash << bits) | size;
      }
      ids[i] = (slots[slot] & mask) - 1;
    }
    return size;
  }

  int find(StateBatch keys, int index) {
    int slot = probe(keys, index, hash(keys, index));
    return slot == NO_SLOT ? collisions.find(keys, index) : (slots[slot] & (slots.length - 1)) - 1;
  }

  /** Returns the slot that holds a key, the empty one where it belongs, or {@link #NO_SLOT}. */
  private int probe(StateBatch keys, int index, int hash) {
    int[] slots = this.slots;
    int mask = slots.length - 1;
    int tag = hash << bits;
    int sameHash = 0;
    for (int slot = home(hash); ; slot = (slot + 1) & mask) {
      int entry = slots[slot];
      if (entry == 0) {
        return slot;
      }
      int id = (entry & mask) - 1;
      if ((entry & ~mask) == tag && keys.hasSameWords(index, store, id)) {
        if (keys.hasSameObject(index, store, id)) {
          return slot;
        }
        if (++sameHash == MAX_SAME_HASH) {
          return NO_SLOT;
        }
      }
    }
  }

  private int hash(States keys, int index) {
    return (int) (StateBatch.hash(keys, index, width, seed) >>> Integer.SIZE);
  }

  private int home(int hash) {
    return hash >>> (Integer.SIZE - bits);
  }

  /** Reads with no branch between them, so that the processor waits for many at once. */
  private void touch(int[] hashes, int from, int to) {
    if (bits <= SPARSE_BITS) {
      return;
    }
    int sum = 0;
    for (int i = from; i < to; i++) {
      int slot = home(hashes[i]);
      sum += slots[slot] + slots[(slot + LOOK_AHEAD) & (slots.length - 1)];
    }
    touched += sum;
  }

  private boolean lacksRoomFor(int more) {
    long quarter = (1L << bits) / 4;
    return store.size() + more > 3 * quarter
        || (!isCompact && bits <= SPARSE_BITS && store.size() > quarter);
  }

  /** Refills from the store, so the old table can go before the new one comes. */
  private void grow(int more, Meter meter) {
    while (lacksRoomFor(more)) {
      bits += isCompact || bits >= DOUBLING_BITS ? 1 : 2;
    }
    memory.release(slots);
    slots = RELEASED;
    slots = memory.ints(1L << bits);
    int[] hashes = new int[Math.min(StateBatch.FULL, store.size())];
    for (int first = 0; first < store.size(); first += StateBatch.FULL) {
      if ((first + StateBatch.FULL) % IDS_PER_CHECK == 0) {
        meter.check();
      }
      refill(first, Math.min(StateBatch.FULL, store.size() - first), hashes);
    }
  }

  private void refill(int first, int count, int[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(store, first + i);
    }
    touch(hashes, 0, count);
    for (int i = 0; i < count; i++) {
      if (collisions.holds(first + i)) {
        continue;
      }
      int slot = home(hashes[i]);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = (hashes[i] << bits) | (first + i + 1);
    }
  }
}
