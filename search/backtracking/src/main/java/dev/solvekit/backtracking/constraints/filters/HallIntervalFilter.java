package dev.solvekit.backtracking.constraints.filters;

import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.backtracking.constraints.domains.Filter;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * Bounds consistency for variables that differ (López-Ortiz, Quimper, Tromp and van Beek, 2003). A
 * <i>Hall interval</i> holds the domains of as many variables as it has values, so the bounds of
 * all others move out of it. Other filters must keep the fixed variables apart.
 *
 * <p>In the order of their upper bounds, each variable takes the least value that is free. If that
 * leaves its upper bound taken, the run of taken values that ends there is a Hall interval:
 *
 * <pre>
 *   value       1 2 3 4 5
 *   x in 2..3     x
 *   y in 2..3       y         2..3 is a Hall interval,
 *   z in 2..5         z       so z is at least 4
 * </pre>
 *
 * <p>A second pass does the same in a mirror. Each takes about linear time, as the order changes
 * little from call to call.
 */
public final class HallIntervalFilter extends Filter {
  private final long first;
  private final int lastBit;

  // By place in the scope: the bounds, as bits from the first value.
  private final int[] lows;
  private final int[] highs;

  // A key is a variable's upper bound above its place. They are kept sorted for each pass.
  private final long[] keys;
  private final long[] mirroredKeys;

  // Bitsets of values, with a free one after the last.
  private final long[] taken;
  private final long[] inHall;

  /** The variables' values span no more than an {@code int} holds. */
  public HallIntervalFilter(DomainStore domains, int[] scope, WalkBudget budget) {
    super(domains, scope, Event.BOUNDS);
    first = Arrays.stream(scope).map(domains::min).min().orElseThrow();
    lastBit = (int) (Arrays.stream(scope).map(domains::max).max().orElseThrow() - first);
    lows = budget.ints(scope.length);
    highs = budget.ints(scope.length);
    keys = budget.longs(scope.length);
    mirroredKeys = budget.longs(scope.length);
    Arrays.setAll(keys, place -> place);
    Arrays.setAll(mirroredKeys, place -> place);
    taken = budget.longs((lastBit + 1) / Long.SIZE + 1);
    inHall = budget.longs(taken.length);
  }

  @Override
  protected boolean isIdempotent() {
    return false;
  }

  @Override
  protected boolean isCostly() {
    return true;
  }

  @Override
  public boolean filter() {
    return raiseLows(/* isMirrored= */ false) && raiseLows(/* isMirrored= */ true);
  }

  private boolean raiseLows(boolean isMirrored) {
    Arrays.fill(taken, 0);
    for (int place = 0; place < scope.length; place++) {
      int min = (int) (domains.min(scope[place]) - first);
      int max = (int) (domains.max(scope[place]) - first);
      lows[place] = isMirrored ? lastBit - max : min;
      highs[place] = isMirrored ? lastBit - min : max;
      taken[lows[place] >>> 6] |= min == max ? 1L << lows[place] : 0;
    }
    System.arraycopy(taken, 0, inHall, 0, taken.length);
    for (long key : sorted(isMirrored ? mirroredKeys : keys)) {
      int place = (int) key;
      if (lows[place] != highs[place] && !takeLeast(place, isMirrored)) {
        return false;
      }
    }
    return true;
  }

  private long[] sorted(long[] order) {
    for (int i = 0; i < order.length; i++) {
      int place = (int) order[i];
      long key = (long) highs[place] << Integer.SIZE | place;
      int to = i;
      for (; to > 0 && order[to - 1] > key; to--) {
        order[to] = order[to - 1];
      }
      order[to] = key;
    }
    return order;
  }

  private boolean takeLeast(int place, boolean isMirrored) {
    int high = highs[place];
    int low = nextClear(inHall, lows[place]);
    int free = nextClear(taken, low);
    if (free > high) {
      return false;
    }
    taken[free >>> 6] |= 1L << free;
    if ((taken[high >>> 6] >>> high & 1) != 0) {
      markRunEndingAt(high);
    }
    return low == lows[place]
        || (isMirrored
            ? domains.keepBetween(scope[place], first, first + lastBit - low)
            : domains.keepBetween(scope[place], first + low, first + lastBit));
  }

  private void markRunEndingAt(int high) {
    long upToHigh = -1L >>> ~high;
    long free = 0;
    for (int word = high >>> 6; word >= 0 && free == 0; word--, upToHigh = -1) {
      free = ~taken[word] & upToHigh;
      inHall[word] |= free == 0 ? upToHigh : upToHigh & -Long.highestOneBit(free) << 1;
    }
  }

  private static int nextClear(long[] bits, int from) {
    int word = from >>> 6;
    long clear = ~bits[word] & -1L << from;
    while (clear == 0) {
      clear = ~bits[++word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(clear);
  }
}
