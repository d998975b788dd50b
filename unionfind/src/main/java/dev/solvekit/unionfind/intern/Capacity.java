package dev.solvekit.unionfind.intern;

import dev.solvekit.core.internal.Memory;

/** How arrays grow. */
public final class Capacity {
  private Capacity() {}

  /** Returns a length of at least {@code needed} that is half as long again as {@code length}. */
  public static int grown(int length, long needed) {
    if (needed > Memory.MAX_ARRAY_LENGTH) {
      throw new IllegalArgumentException(
          "needs an array of " + needed + ", and the limit is " + Memory.MAX_ARRAY_LENGTH);
    }
    return (int) Math.max(needed, Math.min(Memory.MAX_ARRAY_LENGTH, length + (length >> 1) + 8L));
  }
}
