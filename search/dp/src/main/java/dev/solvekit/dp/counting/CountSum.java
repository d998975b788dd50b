package dev.solvekit.dp.counting;

/** Addition that keeps a count within a limit: past it, the count wraps round or stays there. */
public record CountSum(long limit, boolean wraps) {
  public static final CountSum SATURATING = new CountSum(Long.MAX_VALUE, false);

  public static CountSum modulo(long modulus) {
    return new CountSum(modulus, true);
  }

  public long one() {
    return of(0, 1);
  }

  /** Subtracts the limit first, so that nothing overflows, and never branches on the counts. */
  public long of(long a, long b) {
    long excess = a + (b - limit);
    long isUnder = excess >> (Long.SIZE - 1);
    return wraps ? excess + (limit & isUnder) : limit + (excess & isUnder);
  }
}
