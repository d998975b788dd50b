package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An array of counts, 0 at first: exact, or modulo some number. An exact count is a {@code long}
 * until it overflows. Not thread-safe.
 */
public final class RouteCounts {
  /** The modulus of exact counts. */
  public static final long EXACT = 0;

  /** Stands in {@link #small} for a count that is in {@link #large}. */
  private static final long LARGE = -1;

  private static final int BIG_INTEGER_BYTES = 64;

  private final Memory memory;
  private final long modulus;
  private long[] small = {};
  private @Nullable BigInteger[] large = {};

  public RouteCounts(long modulus, Memory memory) {
    this.modulus = modulus;
    this.memory = memory;
  }

  public void ensure(long size) {
    small = memory.ensure(small, size);
  }

  public BigInteger get(int index) {
    BigInteger count = small[index] == LARGE ? large[index] : null;
    return count == null ? BigInteger.valueOf(small[index]) : count;
  }

  /** Adds 1 to a count that is still small. */
  public void increment(int index) {
    small[index] = small[index] + 1 == modulus ? 0 : small[index] + 1;
  }

  /** Adds a count of {@code other}, which may be this array, to the count at {@code index}. */
  public void add(int index, RouteCounts other, int otherIndex) {
    long mine = small[index];
    long theirs = other.small[otherIndex];
    if (modulus != EXACT) {
      long excess = mine - modulus + theirs;
      small[index] = excess + (modulus & (excess >> 63));
    } else if ((mine | theirs | (mine + theirs)) >= 0) {
      small[index] = mine + theirs;
    } else {
      setLarge(index, get(index).add(other.get(otherIndex)));
    }
  }

  /** Sets the counts from {@code from} to {@code to} back to 0, and frees the large ones. */
  public void clear(int from, int to) {
    for (int index = from; index < Math.min(to, large.length); index++) {
      memory.release(bytesOf(large[index]));
      large[index] = null;
    }
    Arrays.fill(small, from, to, 0);
  }

  private void setLarge(int index, BigInteger count) {
    if (index >= large.length) {
      large = memory.grow(
          large.length, small.length, Memory.REFERENCE_BYTES, size -> Arrays.copyOf(large, size));
    }
    memory.reserve(bytesOf(count) - bytesOf(large[index]));
    large[index] = count;
    small[index] = LARGE;
  }

  private static long bytesOf(@Nullable BigInteger count) {
    return count == null ? 0 : BIG_INTEGER_BYTES + count.bitLength() / Byte.SIZE;
  }
}
