package dev.solvekit.backtracking.cover;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The options' costs, rewritten so that a partial cover has a good lower bound.
 *
 * <p>Every solution covers each primary item once, so each item can be given a <i>price</i>: the
 * least that any of its options costs per primary item. An option's <i>surcharge</i> is what it
 * costs beyond the prices of its items, and is never negative. A solution costs all the prices plus
 * its surcharges, and a partial one at least all the prices plus the surcharges so far.
 */
final class CoverCosts {
  /** Keeps every sum of prices and surcharges within a {@code long}. */
  private static final long MAX_TOTAL = 1L << 61;

  private final long allPrices;
  private final long[] surcharges;

  CoverCosts(int primaryCount, int[] optionStart, int[] itemOf, long[] costs) {
    surcharges = costs.clone();
    if (Arrays.stream(costs).allMatch(cost -> cost == 0)) {
      allPrices = 0;
      return;
    }
    long limit = MAX_TOTAL / primaryCount;
    long[] prices = new long[primaryCount];
    Arrays.fill(prices, limit);
    for (int option = 0; option < costs.length; option++) {
      if (costs[option] > limit || costs[option] < -limit) {
        throw new IllegalArgumentException("the cost " + costs[option] + " is past the limit of "
            + limit + " either way for " + primaryCount + " primary items");
      }
      int[] items = primaryItems(option, primaryCount, optionStart, itemOf).toArray();
      for (int item : items) {
        prices[item] = Math.min(prices[item], Math.floorDiv(costs[option], items.length));
      }
    }
    for (int option = 0; option < costs.length; option++) {
      surcharges[option] -= primaryItems(option, primaryCount, optionStart, itemOf)
          .mapToLong(item -> prices[item])
          .sum();
    }
    allPrices = Arrays.stream(prices).sum();
  }

  private static IntStream primaryItems(
      int option, int primaryCount, int[] optionStart, int[] itemOf) {
    return Arrays.stream(itemOf, optionStart[option], optionStart[option + 1])
        .filter(item -> item < primaryCount);
  }

  /** Returns the bound for a cover of no options. */
  long allPrices() {
    return allPrices;
  }

  /** Returns what choosing {@code option} adds to the bound. */
  long surcharge(int option) {
    return surcharges[option];
  }
}
