package dev.solvekit.dp.order;

/** Lets code that compares {@code long}s compare {@code double}s. */
public final class DoubleKeys {
  private DoubleKeys() {}

  /**
   * Returns a key that is ordered as by {@link Double#compare}. The bits of a negative number grow
   * as it falls, so all but its sign are flipped.
   */
  public static long of(double value) {
    long bits = Double.doubleToLongBits(value);
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }
}
