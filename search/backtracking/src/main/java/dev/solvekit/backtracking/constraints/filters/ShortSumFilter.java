package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import java.util.Arrays;

/**
 * An equation of two or three narrow variables, each added or subtracted. It removes every value
 * that no solution of the equation has, holes included. For each value of the first variable, one
 * shift lines the other two domains up, so a call takes time linear in that variable's values.
 */
public final class ShortSumFilter extends Filter {
  private final int[] weights;

  /** What the bit numbers of the terms must add up to. */
  private final long target;

  public ShortSumFilter(DomainStore domains, int[] scope, int[] weights, long total) {
    super(domains, scope, Event.ANY);
    this.weights = weights;
    long rest = LinearFilter.clamped(total);
    for (int i = 0; i < scope.length; i++) {
      rest -= (long) weights[i] * domains.base(scope[i]);
    }
    this.target = rest;
  }

  public static boolean suits(DomainStore domains, int[] scope, int[] weights) {
    return (scope.length == 2 || scope.length == 3)
        && Arrays.stream(weights).allMatch(weight -> weight == 1 || weight == -1)
        && Arrays.stream(scope).allMatch(domains::isNarrow)
        && !hasRepeats(scope);
  }

  @Override
  public boolean filter() {
    int y = scope.length - 2;
    int z = scope.length - 1;
    // With terms of one sign, z falls as y rises, so its bits are read backwards.
    boolean isMirrored = weights[y] == weights[z];
    long ys = domains.cell(scope[y]);
    long zs = isMirrored ? Long.reverse(domains.cell(scope[z])) : domains.cell(scope[z]);
    long keptX = 0;
    long keptY = 0;
    long keptZ = 0;
    for (long xs = y == 0 ? 1 : domains.cell(scope[0]); xs != 0; xs &= xs - 1) {
      long rest = weights[y] * (target - (long) weights[0] * Long.numberOfTrailingZeros(xs));
      long distance = isMirrored ? Long.SIZE - 1 - rest : -rest;
      long matches = ys & DomainStore.shifted(zs, distance);
      keptX |= matches == 0 ? 0 : Long.lowestOneBit(xs);
      keptY |= matches;
      keptZ |= DomainStore.shifted(matches, -distance);
    }
    return domains.keepBits(scope[y], keptY)
        && domains.keepBits(scope[z], isMirrored ? Long.reverse(keptZ) : keptZ)
        && (y == 0 || domains.keepBits(scope[0], keptX));
  }
}
