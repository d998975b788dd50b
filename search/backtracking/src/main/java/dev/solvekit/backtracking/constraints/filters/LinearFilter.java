package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;

/**
 * A weighted sum between two bounds, by bounds consistency (Harvey and Schimpf, 2002): no term may
 * rise above its least by more than the sum has to spare, nor fall further below its most. Each
 * pass takes linear time.
 */
public final class LinearFilter extends Filter {
  /** No sum may pass this either way, so that differences of sums and bounds fit a {@code long}. */
  public static final long MAX_SUM = 1L << 61;

  /** A bound that never binds. */
  public static final long UNBOUNDED = 2 * MAX_SUM;

  private final int[] weights;
  private final long lower;
  private final boolean hasRepeats;
  private long upper;

  /**
   * Whether a bound has moved further than the sum demanded. Only then can another pass do more.
   */
  private boolean hasOvershot;

  public LinearFilter(DomainStore domains, int[] scope, int[] weights, long lower, long upper) {
    super(domains, scope, Event.BOUNDS);
    this.weights = weights;
    this.hasRepeats = hasRepeats(scope);
    this.lower = clamped(lower);
    this.upper = clamped(upper);
  }

  static long clamped(long bound) {
    return Math.max(-UNBOUNDED, Math.min(UNBOUNDED, bound));
  }

  /** Moves the upper bound, for an objective. */
  public void setUpper(long upper) {
    this.upper = clamped(upper);
  }

  public long leastSum() {
    long sum = 0;
    for (int i = 0; i < scope.length; i++) {
      sum += (long) weights[i] * (weights[i] > 0 ? domains.min(scope[i]) : domains.max(scope[i]));
    }
    return sum;
  }

  public long greatestSum() {
    long sum = 0;
    for (int i = 0; i < scope.length; i++) {
      sum += (long) weights[i] * (weights[i] > 0 ? domains.max(scope[i]) : domains.min(scope[i]));
    }
    return sum;
  }

  @Override
  public boolean filter() {
    while (true) {
      long least = 0;
      long most = 0;
      long widest = 0;
      for (int i = 0; i < scope.length; i++) {
        long atMin = (long) weights[i] * domains.min(scope[i]);
        long atMax = (long) weights[i] * domains.max(scope[i]);
        least += Math.min(atMin, atMax);
        most += Math.max(atMin, atMax);
        widest = Math.max(widest, Math.abs(atMax - atMin));
      }
      long mayRise = upper - least;
      long mayFall = most - lower;
      if (widest <= Math.min(mayRise, mayFall)) {
        return true;
      }
      if (mayRise < 0 || mayFall < 0) {
        return false;
      }
      hasOvershot = hasRepeats;
      if (!tighten(mayRise, mayFall)) {
        return false;
      }
      if (!hasOvershot) {
        return true;
      }
      domains.queue().countRound();
    }
  }

  private boolean tighten(long mayRise, long mayFall) {
    for (int i = 0; i < scope.length; i++) {
      long min = domains.min(scope[i]);
      long max = domains.max(scope[i]);
      long weight = Math.abs((long) weights[i]);
      if (weight * (max - min) > Math.min(mayRise, mayFall)) {
        long up = weights[i] > 0 ? mayRise : mayFall;
        long down = weights[i] > 0 ? mayFall : mayRise;
        if (weight > 1) {
          up /= weight;
          down /= weight;
        }
        long from = Math.max(min, max - down);
        long to = Math.min(max, min + up);
        if (!domains.keepBetween(scope[i], from, to)) {
          return false;
        }
        hasOvershot |= weight > 1 || domains.max(scope[i]) - domains.min(scope[i]) != to - from;
      }
    }
    return true;
  }
}
