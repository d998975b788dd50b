package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import org.jspecify.annotations.Nullable;

/**
 * A distance for each id. One more than the distance is stored, so a new array reaches nothing. It
 * takes four bytes an id for as long as all distances fit them. Not thread-safe.
 */
public final class DistanceArray {
  /** Above every distance, when both are taken as unsigned. */
  public static final long UNREACHED = -1;

  private static final long NARROW_LIMIT = 0xFFFF_FFFFL;

  private final Memory memory;

  /** The slots of an id, as a shift: its distance, and then its link if it has one. */
  private final int shift;

  private int[] slots = {};

  /** The distances, once one is too great for a slot. */
  private long @Nullable [] wide;

  public DistanceArray(Memory memory) {
    this(memory, /* hasLinks= */ false);
  }

  /** A link is one more {@code int}, which a search sets with the distance: one cache miss less. */
  DistanceArray(Memory memory, boolean hasLinks) {
    this.memory = memory;
    shift = hasLinks ? 1 : 0;
  }

  /** Makes room for the ids below {@code size}. */
  public void ensure(int size) {
    if ((long) size << shift > slots.length) {
      slots = memory.ensure(slots, (long) size << shift);
      wide = wide == null ? null : memory.ensure(wide, slots.length >> shift);
    }
  }

  public long get(int id) {
    return (wide == null ? Integer.toUnsignedLong(slots[id << shift]) : wide[id]) - 1;
  }

  public void set(int id, long distance) {
    if (wide == null && distance < NARROW_LIMIT) {
      slots[id << shift] = (int) (distance + 1);
    } else {
      widened()[id] = distance + 1;
    }
  }

  /** Gives the first {@code count} of {@code ids} one distance. */
  public void setAll(int[] ids, int count, int distance) {
    for (int i = 0; i < count; i++) {
      set(ids[i], distance);
    }
  }

  /**
   * Lists the moves of a batch whose cost is below their target's distance, or with {@code ties} no
   * greater, and returns how many they are. It may list too many. Most moves improve nothing, and
   * which do cannot be predicted, so there is no branch on it.
   */
  int listImprovements(MoveBatch batch, boolean ties, int[] moves) {
    long[] packed = batch.moves;
    long[] costs = batch.costs;
    if (wide != null) {
      for (int move = 0; move < batch.size; move++) {
        moves[move] = move;
      }
      return batch.size;
    }
    long slack = ties ? 1 : 0;
    int count = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      // Here an unreached id has the greatest distance, and a cost loses its high bits.
      long known = Integer.toUnsignedLong(slots[2 * PackedMove.target(packed[move])] - 1);
      moves[count] = move;
      count += (int) (((costs[move] & Integer.MAX_VALUE) - slack - known) >>> 63);
    }
    return count;
  }

  int link(int id) {
    return slots[2 * id + 1];
  }

  void setLink(int id, int link) {
    slots[2 * id + 1] = link;
  }

  private long[] widened() {
    if (wide == null) {
      wide = memory.longs(slots.length >> shift);
      for (int id = 0; id < wide.length; id++) {
        wide[id] = Integer.toUnsignedLong(slots[id << shift]);
      }
    }
    return wide;
  }
}
