package dev.solvekit.dp;

/** Addition that keeps a count within a limit: past it, the count wraps round or stays there. */
record CountSum(long limit, boolean wraps) {
  static final CountSum SATURATING = new CountSum(Long.MAX_VALUE, false);

  static CountSum modulo(long modulus) {
    return new CountSum(modulus, true);
  }

  long one() {
    return of(0, 1);
  }

  /** Subtracts the limit first, so that nothing overflows, and never branches on the counts. */
  long of(long a, long b) {
    long excess = a + (b - limit);
    long isUnder = excess >> (Long.SIZE - 1);
    return wraps ? excess + (limit & isUnder) : limit + (excess & isUnder);
  }
}
