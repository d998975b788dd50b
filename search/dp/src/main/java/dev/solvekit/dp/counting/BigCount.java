package dev.solvekit.dp.counting;

import dev.solvekit.core.internal.Memory;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A count of any size that is added up in place. {@code BigInteger} would allocate at every step,
 * which takes twice as long. A digit has 56 bits, so that its carry has room in the same word and
 * it is a whole number of bytes; the lowest comes first.
 */
public final class BigCount {
  private static final int DIGIT_BYTES = 7;
  private static final int DIGIT_BITS = DIGIT_BYTES * Byte.SIZE;
  private static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;

  /** A new count with its first two digits. */
  static final long NEW_BYTES = 56;

  private long[] digits = {0, 0};
  private int length = 2;

  /** Returns so many new counts of 0. */
  public static BigCount[] zeros(int count, Memory memory) {
    BigCount[] zeros = memory.allocate(count, Memory.REFERENCE_BYTES, BigCount[]::new);
    memory.reserve(count * NEW_BYTES);
    Arrays.setAll(zeros, slot -> new BigCount());
    return zeros;
  }

  /** Becomes {@code value}, which is not negative. */
  public BigCount set(long value) {
    digits[0] = value & DIGIT_MASK;
    digits[1] = value >>> DIGIT_BITS;
    length = 2;
    return this;
  }

  /** Becomes {@code a + b}; either may be this count. */
  public void setSum(BigCount a, BigCount b, Memory memory) {
    BigCount longer = a.length >= b.length ? a : b;
    BigCount shorter = a.length >= b.length ? b : a;
    int both = shorter.length;
    int all = longer.length;
    digits = memory.ensure(digits, all + 1L);
    long carry = 0;
    for (int i = 0; i < both; i++) {
      carry += longer.digits[i] + shorter.digits[i];
      digits[i] = carry & DIGIT_MASK;
      carry >>>= DIGIT_BITS;
    }
    for (int i = both; i < all; i++) {
      carry += longer.digits[i];
      digits[i] = carry & DIGIT_MASK;
      carry >>>= DIGIT_BITS;
    }
    digits[all] = carry;
    length = all + (int) carry;
  }

  public BigInteger toBigInteger() {
    ByteBuffer bytes = ByteBuffer.allocate(length * DIGIT_BYTES + 1);
    // Each digit's empty top byte is overwritten by the lowest of the next higher digit.
    for (int i = 0; i < length; i++) {
      bytes.putLong((length - 1 - i) * DIGIT_BYTES, digits[i]);
    }
    return new BigInteger(1, bytes.array());
  }
}
