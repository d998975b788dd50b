package dev.solvekit.backtracking.tree;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;

/**
 * A state's access to its call's budget. It keeps the total of the memory that one walk has taken,
 * so that a search in a batch can hand everything back to the next. Not thread-safe.
 */
public final class WalkBudget {
  private final Meter meter;
  private final Memory memory;
  private long held;

  WalkBudget(Meter meter) {
    this.meter = meter;
    this.memory = meter.memory();
  }

  public int[] ints(long length) {
    int[] array = memory.ints(length);
    held += length * Integer.BYTES;
    return array;
  }

  public long[] longs(long length) {
    long[] array = memory.longs(length);
    held += length * Long.BYTES;
    return array;
  }

  /** Returns {@code array} if it has {@code minLength} slots, or else a longer copy. */
  public int[] ensure(int[] array, long minLength) {
    if (minLength <= array.length) {
      return array;
    }
    int[] longer = memory.ensure(array, minLength);
    held += (long) (longer.length - array.length) * Integer.BYTES;
    return longer;
  }

  /** Returns {@code array} if it has {@code minLength} slots, or else a longer copy. */
  public long[] ensure(long[] array, long minLength) {
    if (minLength <= array.length) {
      return array;
    }
    long[] longer = memory.ensure(array, minLength);
    held += (long) (longer.length - array.length) * Long.BYTES;
    return longer;
  }

  /** Counts {@code bytes} that the caller allocates itself. */
  public void reserve(long bytes) {
    memory.reserve(bytes);
    held += bytes;
  }

  /** Looks at the budget, for tables that take long to fill. */
  public void check() {
    meter.check();
  }

  /** Looks at the budget once in many rounds of a loop whose rounds are quick. */
  public void checkEvery(int round) {
    if (((round + 1) & (Meter.MAX_STRIDE - 1)) == 0) {
      meter.check();
    }
  }

  /** Returns the meter, for a state that pays for its own nodes. */
  public Meter meter() {
    return meter;
  }

  void releaseAll() {
    if (held > 0) {
      memory.release(held);
      held = 0;
    }
  }
}
