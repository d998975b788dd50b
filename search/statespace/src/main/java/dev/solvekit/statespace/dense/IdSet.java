package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** A set of ids, in one bit each. Not thread-safe. */
public final class IdSet {
  private final Memory memory;
  private long[] words = {};

  public IdSet(Memory memory) {
    this.memory = memory;
  }

  /** Returns the first {@code count} of {@code ids} without repeats. It reorders them. */
  public static int[] distinct(int[] ids, int count) {
    Arrays.sort(ids, 0, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (i == 0 || ids[i] != ids[kept - 1]) {
        ids[kept++] = ids[i];
      }
    }
    return kept == ids.length ? ids : Arrays.copyOf(ids, kept);
  }

  /** Makes room for the ids below {@code size}. */
  public void ensure(int size) {
    words = memory.ensure(words, (size + 63L) >>> 6);
  }

  /** Returns 1 if {@code id} is in this set, or else 0. */
  int bit(int id) {
    return (int) (words[id >>> 6] >>> id) & 1;
  }

  public boolean contains(int id) {
    return bit(id) != 0;
  }

  /** Returns whether {@code id} is new. */
  public boolean add(int id) {
    boolean isNew = !contains(id);
    words[id >>> 6] |= 1L << id;
    return isNew;
  }

  /** Returns whether {@code id} was there. */
  boolean remove(int id) {
    boolean was = contains(id);
    words[id >>> 6] &= ~(1L << id);
    return was;
  }

  /**
   * Adds the targets of {@code batch}, and keeps in it only the first move to each new one. Which
   * are new cannot be predicted, so no branch depends on it: each move is copied, and the next
   * overwrites it unless it was new.
   */
  void addTargets(MoveBatch batch) {
    long[] bits = words;
    long[] moves = batch.moves;
    int kept = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      long packed = moves[move];
      int id = PackedMove.target(packed);
      long word = bits[id >>> 6];
      bits[id >>> 6] = word | (1L << id);
      moves[kept] = packed;
      kept += (int) (~word >>> id) & 1;
    }
    batch.size = kept;
  }

  /** Drops from {@code batch} the moves into this set. Costs are lost. */
  void dropMovesInto(MoveBatch batch) {
    long[] bits = words;
    long[] moves = batch.moves;
    int kept = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      long packed = moves[move];
      int id = PackedMove.target(packed);
      moves[kept] = packed;
      kept += (int) (~bits[id >>> 6] >>> id) & 1;
    }
    batch.size = kept;
  }

  /** Visits the ids in ascending order. */
  public void forEach(IntConsumer action) {
    for (int word = 0; word < words.length; word++) {
      for (long left = words[word]; left != 0; left &= left - 1) {
        action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(left));
      }
    }
  }

  /** Returns the bits of the ids below {@code size}, 64 to a word and the lowest first. */
  public long[] toWords(int size) {
    return Arrays.copyOf(words, (size + Long.SIZE - 1) / Long.SIZE);
  }
}
