package dev.solvekit.backtracking.cover;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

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
    long largest = 0;
    for (long cost : givenCosts) {
      checkArgument(
          cost >= -limit && cost <= limit,
          "the cost %s is past the limit of %s either way for options with %s items in all",
          cost,
          limit,
          given.itemOf.length);
      largest = Math.max(largest, Math.abs(cost));
    }
    hasCosts = largest > 0;
    int spareBits = Long.numberOfLeadingZeros(largest) - Long.numberOfLeadingZeros(limit) - 1;
    fractionBits = Math.max(0, Math.min(MAX_FRACTION_BITS, spareBits));
    long[] givenRates = new long[givenCosts.length];
    Arrays.setAll(givenRates, option -> rate(given, option, givenCosts[option], least));
    givenNumber =
        hasCosts ? byRate(givenRates) : IntStream.range(0, givenCosts.length).toArray();
    matrix = hasCosts ? given.reordered(givenNumber) : given;
    costs = new long[givenCosts.length];
    rates = new long[givenCosts.length];
    for (int option = 0; option < costs.length; option++) {
      costs[option] = givenCosts[givenNumber[option]];
      rates[option] = givenRates[givenNumber[option]];
    }
    hasNegativeCosts = rates.length > 0 && rates[0] < 0;
    leastCosts = new long[given.itemCount];
    Arrays.fill(leastCosts, largest);
    for (int option = 0, entry = 0; option < costs.length; option++) {
      for (; entry < matrix.optionStart[option + 1]; entry++) {
        leastCosts[matrix.itemOf[entry]] =
            Math.min(leastCosts[matrix.itemOf[entry]], costs[option]);
      }
    }
  }

  private long rate(CoverMatrix given, int option, long cost, int[] least) {
    int sharers = 0;
    for (int entry = given.optionStart[option]; entry < given.optionStart[option + 1]; entry++) {
      int item = given.itemOf[entry];
      sharers += item < given.primaryCount && (cost < 0 || least[item] > 0) ? 1 : 0;
    }
    return Math.floorDiv(cost << fractionBits, Math.max(1, sharers));
  }

  private static int[] byRate(long[] rates) {
    Integer[] options = new Integer[rates.length];
    Arrays.setAll(options, option -> option);
    Arrays.sort(options, Comparator.comparingLong(option -> rates[option]));
    return Arrays.stream(options).mapToInt(Integer::intValue).toArray();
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
