package dev.solvekit.dp.counting;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;

/**
 * Residues modulo a positive number. A remainder takes two multiplications in place of a division
 * (Barrett, "Implementing the Rivest Shamir and Adleman public key encryption algorithm on a
 * standard digital signal processor", 1986).
 */
public final class Modulus {
  /** The greatest modulus whose residues can be multiplied in a {@code long}, with room to add. */
  public static final long MAX_FOR_PRODUCTS = 1L << 31;

  private final long modulus;

  /** About 2<sup>64</sup> / modulus. It only has to be close for {@link #reduce} to be quick. */
  private final long reciprocal;

  private Modulus(long modulus) {
    this.modulus = modulus;
    this.reciprocal = modulus <= 2 ? Long.MAX_VALUE : Long.divideUnsigned(-1L, modulus);
  }

  /** Refuses a modulus that is not from 1 to {@code most}. */
  public static Modulus of(long modulus, long most) {
    checkArgument(modulus > 0, "the modulus must be positive, not %s", modulus);
    checkArgument(modulus <= most, "the modulus must be at most %s, not %s", most, modulus);
    return new Modulus(modulus);
  }

  /** Returns the residue of any {@code value}, which is never negative. */
  public long reduce(long value) {
    long rest = value - Math.multiplyHigh(value, reciprocal) * modulus;
    return rest >= 0 && rest < modulus ? rest : Math.floorMod(value, modulus);
  }

  /** Adds two residues. Subtracts the modulus first, so that nothing overflows. */
  public long add(long a, long b) {
    long excess = a + (b - modulus);
    return excess + (modulus & (excess >> (Long.SIZE - 1)));
  }

  /** Multiplies any two numbers. */
  public long multiply(long a, long b) {
    long low = a * b;
    if (Math.multiplyHigh(a, b) == low >> (Long.SIZE - 1)) {
      return reduce(low);
    }
    BigInteger product = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
    return product.mod(BigInteger.valueOf(modulus)).longValue();
  }
}
