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
  private int[] narrow = {};
  private long @Nullable [] wide;

  public DistanceArray(Memory memory) {
    this.memory = memory;
  }

  /** Makes room for the ids below {@code size}. */
  public void ensure(int size) {
    if (wide == null) {
      narrow = memory.ensure(narrow, size);
    } else {
      wide = memory.ensure(wide, size);
    }
  }

  public long get(int id) {
    return (wide == null ? Integer.toUnsignedLong(narrow[id]) : wide[id]) - 1;
  }

  public void set(int id, long distance) {
    if (wide == null && distance < NARROW_LIMIT) {
      narrow[id] = (int) (distance + 1);
    } else {
      widened()[id] = distance + 1;
    }
  }

  private long[] widened() {
    if (wide == null) {
      wide = memory.longs(narrow.length);
      for (int id = 0; id < narrow.length; id++) {
        wide[id] = Integer.toUnsignedLong(narrow[id]);
      }
      memory.release(narrow);
      narrow = new int[0];
    }
    return wide;
  }
}
