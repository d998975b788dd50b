package dev.solvekit.dp.order;

/**
 * The lesser and the greater of two {@code long}s, without a branch that the data would mispredict.
 * On JDK 17 {@link Math#min(long, long)} may have one: the JIT makes a conditional move only of a
 * test that it has seen go both ways often. So each test here is made a second time, the other way
 * round. That evens out the profile, and is dropped from the compiled code.
 */
public final class Extremes {
  private Extremes() {}

  /** Returns the lesser of two numbers, or else the greater. */
  @SuppressWarnings("ReturnValueIgnored")
  public static long of(long one, long other, boolean isLeast) {
    choose(other, one + 1, 0, 0);
    return isLeast ? choose(one, other, one, other) : choose(one, other, other, one);
  }

  private static long choose(long left, long right, long ifLess, long otherwise) {
    return left < right ? ifLess : otherwise;
  }
}
