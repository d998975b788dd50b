package dev.solvekit.unionfind.intern;

import static dev.solvekit.unionfind.intern.IdTable.NONE;
import static dev.solvekit.unionfind.intern.IdTable.STAGE;

import dev.solvekit.core.internal.Hashing;
import java.util.Arrays;

/**
 * Gives each different {@code long} a dense id, from 0 in order of first appearance. All 64 bits of
 * a key are mixed with a seed, so keys such as {@code x << 32 | y} collide no more than others.
 */
public final class LongHashTable {
  private final long seed;
  private final IdTable table = new IdTable();
  private final int[] hashes = new int[STAGE];
  private final int[] stageIds = new int[STAGE];
  private long[] keys = new long[8];

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that prefetch.
  private long prefetched;

  public LongHashTable(long seed) {
    this.seed = seed;
  }

  public int size() {
    return table.size();
  }

  public long keyOf(int id) {
    return keys[id];
  }

  public int compare(int first, int second) {
    return Long.compare(keys[first], keys[second]);
  }

  /** Returns the id of {@code key}, or {@link IdTable#NONE}. */
  public int find(long key) {
    return table.idAt(slotOf(key, hash(key)));
  }

  public int intern(long key) {
    reserve(1);
    return intern(key, hash(key));
  }

  /**
   * Interns the first {@code count} keys of a stage, and returns an array that starts with their
   * ids and is reused by the next call.
   */
  public int[] internStage(long[] stage, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(stage[i]);
    }
    table.prefetch(hashes, count);
    for (int i = 0; i < count; i++) {
      stageIds[i] = table.idAt(table.seek(hashes[i]));
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += keys[Math.max(0, stageIds[i])];
    }
    prefetched = sum;
    for (int i = 0; i < count; i++) {
      stageIds[i] = intern(stage[i], hashes[i]);
    }
    return stageIds;
  }

  /** Stores a key under the next id, in a new table. {@link #indexAppended} must follow. */
  public void append(int id, long key) {
    if (id == keys.length) {
      keys = Arrays.copyOf(keys, Capacity.grown(keys.length, id + 1L));
    }
    keys[id] = key;
  }

  /** Makes the {@code count} appended keys findable, and returns whether they all differ. */
  public boolean indexAppended(int count) {
    return table.fill(count, id -> hash(keys[id]), this::compare);
  }

  private void reserve(int more) {
    table.reserve(more);
    if (size() + more > keys.length) {
      keys = Arrays.copyOf(keys, Capacity.grown(keys.length, (long) size() + more));
    }
  }

  private int intern(long key, int hash) {
    int slot = slotOf(key, hash);
    if (table.idAt(slot) == NONE) {
      keys[table.add(slot, hash)] = key;
    }
    return table.idAt(slot);
  }

  /** Returns the slot that holds {@code key}, or else the empty one where it belongs. */
  private int slotOf(long key, int hash) {
    int slot = table.seek(hash);
    for (int id; (id = table.idAt(slot)) != NONE && keys[id] != key; ) {
      slot = table.seekFrom(slot + 1, hash);
    }
    return slot;
  }

  private int hash(long key) {
    return IdTable.shorten(Hashing.mix(key, seed));
  }

  public long retainedBytes() {
    return table.retainedBytes() + (long) keys.length * Long.BYTES;
  }
}
