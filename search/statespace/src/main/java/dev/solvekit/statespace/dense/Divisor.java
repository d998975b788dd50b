package dev.solvekit.statespace.dense;

/**
 * Divides numbers from 0 to 2<sup>31</sup> - 1 by one positive number, with a product and a shift
 * (Granlund and Montgomery, "Division by invariant integers using multiplication", 1994). Ids are
 * taken apart for every move, and the processor's own division is several times slower. Immutable.
 */
public final class Divisor {
  public final int value;
  private final long reciprocal;
  private final int shift;

  public Divisor(int value) {
    this.value = value;
    shift = Integer.SIZE - 1 + (Integer.SIZE - Integer.numberOfLeadingZeros(value - 1));
    reciprocal = ((1L << shift) + value - 1) / value;
  }

  public int quotient(int dividend) {
    return (int) ((dividend * reciprocal) >>> shift);
  }

  public int remainder(int dividend) {
    return dividend - quotient(dividend) * value;
  }
}
