package dev.solvekit.backtracking.cover;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;

/**
 * A {@link CoverMatrix} whose primary items are each covered from a least to a most number of
 * times.
 *
 * <p>An option's <i>rate</i> is its cost shared evenly among its items that must be covered, or, if
 * it is negative, among all its primary items. The options are numbered afresh by rate, so an
 * item's first live option is its cheapest. Immutable.
 */
public final class MultiCoverMatrix {
  private static final long MAX_TOTAL = 1L << 61;
  private static final int MAX_FRACTION_BITS = 24;

  final CoverMatrix matrix;

  /** By primary item: the most times that it is covered, and how many fewer will do. */
  final int[] most;

  final int[] slack;

  // By option.
  final int[] givenNumber;
  final long[] costs;
  final long[] rates;

  /** Rates are in fixed point, with so many bits after the point, rounded down. */
  final int fractionBits;

  final boolean hasCosts;
  final boolean hasNegativeCosts;

  /** By item: the least cost of its options. */
  final long[] leastCosts;

  MultiCoverMatrix(CoverMatrix given, long[] givenCosts, int[] least, int[] most) {
    this.most = most;
    this.slack = new int[most.length];
    for (int item = 0; item < most.length; item++) {
      most[item] = Math.max(least[item], Math.min(most[item], given.holders[item]));
      slack[item] = most[item] - least[item];
    }
    long limit = MAX_TOTAL / Math.max(1, given.itemOf.length);
    long largest = largestOf(givenCosts, limit, given);
    hasCosts = largest > 0;
    int spareBits = Long.numberOfLeadingZeros(largest) - Long.numberOfLeadingZeros(limit) - 1;
    fractionBits = Math.max(0, Math.min(MAX_FRACTION_BITS, spareBits));
    long[] givenRates = new long[givenCosts.length];
    Arrays.setAll(givenRates, option -> rate(given, option, givenCosts[option], least));
    rates = givenRates.clone();
    Arrays.sort(rates);
    givenNumber = stableOrder(givenRates, rates);
    matrix = hasCosts ? given.reordered(givenNumber) : given;
    costs = new long[givenCosts.length];
    Arrays.setAll(costs, option -> givenCosts[givenNumber[option]]);
    hasNegativeCosts = rates.length > 0 && rates[0] < 0;
    leastCosts = leastByItem(matrix, costs, largest);
  }

  private static long largestOf(long[] costs, long limit, CoverMatrix matrix) {
    long largest = 0;
    for (long cost : costs) {
      if (cost < -limit || cost > limit) {
        throw new IllegalArgumentException("the cost " + cost + " is past the limit of " + limit
            + " either way for options with " + matrix.itemOf.length + " items in all");
      }
      largest = Math.max(largest, Math.abs(cost));
    }
    return largest;
  }

  private static long[] leastByItem(CoverMatrix matrix, long[] costs, long largest) {
    long[] least = new long[matrix.itemCount];
    Arrays.fill(least, largest);
    for (int option = 0; option < costs.length; option++) {
      if (costs[option] < largest) {
        for (int entry = matrix.optionStart[option];
            entry < matrix.optionStart[option + 1];
            entry++) {
          least[matrix.itemOf[entry]] = Math.min(least[matrix.itemOf[entry]], costs[option]);
        }
      }
    }
    return least;
  }

  private long rate(CoverMatrix given, int option, long cost, int[] least) {
    int sharers = 0;
    for (int entry = given.optionStart[option]; entry < given.optionStart[option + 1]; entry++) {
      int item = given.itemOf[entry];
      sharers += item < given.primaryCount && (cost < 0 || least[item] > 0) ? 1 : 0;
    }
    return Math.floorDiv(cost << fractionBits, Math.max(1, sharers));
  }

  /** Returns where each of the {@code sorted} stands in {@code given}. Equals keep their order. */
  private static int[] stableOrder(long[] given, long[] sorted) {
    int[] order = new int[given.length];
    int[] taken = new int[given.length];
    int first = 0;
    for (int i = 0; i < given.length; i++) {
      if (sorted[first] != given[i]) {
        first = firstAtLeast(sorted, given[i]);
      }
      order[first + taken[first]++] = i;
    }
    return order;
  }

  private static int firstAtLeast(long[] sorted, long value) {
    int low = 0;
    for (int high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /**
   * Returns a state at the root. Its solutions are the given numbers of their options, ascending.
   */
  public Backtrackable<int[]> newState(WalkBudget budget) {
    return newState(matrix.representation, budget);
  }

  public Backtrackable<int[]> newState(Representation representation, WalkBudget budget) {
    return new MultiCover(this, representation, budget);
  }
}
