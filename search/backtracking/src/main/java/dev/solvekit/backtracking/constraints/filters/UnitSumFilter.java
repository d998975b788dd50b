package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import java.util.Arrays;

/**
 * What a {@link LinearFilter} does, for two or three variables that are each added or subtracted:
 * an order, a distance or a sum of two. It reads each bound once, and as a rule needs one pass.
 */
public final class UnitSumFilter extends Filter {
  private final int x;
  private final int y;
  private final int z;
  private final int signX;
  private final int signY;

  /** It is 0 if there are two variables. */
  private final int signZ;

  private final long lower;
  private final long upper;

  /** Whether a bound has moved further than it was asked to. Only then can another pass do more. */
  private boolean hasMetHole;

  public UnitSumFilter(DomainStore domains, int[] scope, int[] weights, long lower, long upper) {
    super(domains, scope, Event.BOUNDS);
    x = scope[0];
    y = scope[1];
    z = scope[scope.length - 1];
    signX = weights[0];
    signY = weights[1];
    signZ = scope.length == 3 ? weights[2] : 0;
    this.lower = LinearFilter.clamped(lower);
    this.upper = LinearFilter.clamped(upper);
  }

  public static boolean suits(int[] scope, int[] weights) {
    return (scope.length == 2 || scope.length == 3)
        && Arrays.stream(weights).allMatch(weight -> weight == 1 || weight == -1)
        && !hasRepeats(scope);
  }

  @Override
  public boolean filter() {
    while (true) {
      long minX = domains.min(x);
      long maxX = domains.max(x);
      long minY = domains.min(y);
      long maxY = domains.max(y);
      long minZ = signZ == 0 ? 0 : domains.min(z);
      long maxZ = signZ == 0 ? 0 : domains.max(z);
      long least =
          (signX > 0 ? minX : -maxX) + (signY > 0 ? minY : -maxY) + (signZ > 0 ? minZ : -maxZ);
      long mayRise = upper - least;
      long mayFall = least + (maxX - minX) + (maxY - minY) + (maxZ - minZ) - lower;
      long spare = Math.min(mayRise, mayFall);
      if (spare < 0) {
        return false;
      }
      hasMetHole = false;
      if ((maxX - minX > spare && !tighten(x, signX, minX, maxX, mayRise, mayFall))
          || (maxY - minY > spare && !tighten(y, signY, minY, maxY, mayRise, mayFall))
          || (maxZ - minZ > spare && !tighten(z, signZ, minZ, maxZ, mayRise, mayFall))) {
        return false;
      }
      if (!hasMetHole) {
        return true;
      }
      domains.queue().countRound();
    }
  }

  private boolean tighten(int variable, int sign, long min, long max, long mayRise, long mayFall) {
    long from = Math.max(min, max - (sign > 0 ? mayFall : mayRise));
    long to = Math.min(max, min + (sign > 0 ? mayRise : mayFall));
    if (!domains.keepBetween(variable, from, to)) {
      return false;
    }
    hasMetHole |= domains.max(variable) - domains.min(variable) != to - from;
    return true;
  }
}
