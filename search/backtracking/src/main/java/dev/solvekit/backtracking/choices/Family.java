package dev.solvekit.backtracking.choices;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.backtracking.tree.WalkBudget;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A kind of selection, as the rule for the next element: it is below an end that depends on its
 * position, and stands in some {@link Order} to those before it. Immutable.
 */
public final class Family {
  /** What the elements before one demand of it. */
  enum Order {
    ASCENDING,
    NOT_DESCENDING,
    ANY,
    /** At most one more than the greatest so far. */
    RESTRICTED_GROWTH,
    /** Any element whose supply has not run out. */
    WITHIN_SUPPLY
  }

  /** Has no selection, as it needs an element and has room for none. */
  private static final Family EMPTY = new Family(Order.ANY, 1, 0, position -> 0);

  final Order order;
  final int minSize;
  final int maxSize;
  final IntUnaryOperator endAt;
  final IntUnaryOperator supplyOf;
  final boolean hasFastPaths;

  private Family(Order order, int minSize, int maxSize, IntUnaryOperator endAt) {
    this(order, minSize, maxSize, endAt, element -> 1, /* hasFastPaths= */ true);
  }

  private Family(
      Order order,
      int minSize,
      int maxSize,
      IntUnaryOperator endAt,
      IntUnaryOperator supplyOf,
      boolean hasFastPaths) {
    this.order = order;
    this.minSize = minSize;
    this.maxSize = maxSize;
    this.endAt = endAt;
    this.supplyOf = supplyOf;
    this.hasFastPaths = hasFastPaths;
  }

  public static Family subsets(int n, int minSize, int maxSize) {
    checkSizes(n, minSize, maxSize);
    // An element leaves room above it for those that must still follow.
    IntUnaryOperator endAt = position -> n - Math.max(0, minSize - 1 - position);
    return minSize > n ? EMPTY : new Family(Order.ASCENDING, minSize, Math.min(n, maxSize), endAt);
  }

  public static Family multisets(int n, int k) {
    checkSizes(n, k, k);
    return new Family(Order.NOT_DESCENDING, k, k, position -> n);
  }

  public static Family permutations(int n, int k) {
    checkSizes(n, k, k);
    return k > n ? EMPTY : new Family(Order.WITHIN_SUPPLY, k, k, position -> n);
  }

  public static Family multisetPermutations(int[] copies) {
    checkNoneNegative(copies, "number of copies");
    long total = Arrays.stream(copies).asLongStream().sum();
    checkArgument(total <= Integer.MAX_VALUE, "%s elements are too many to put in order", total);
    return new Family(
        Order.WITHIN_SUPPLY,
        (int) total,
        (int) total,
        position -> copies.length,
        element -> copies[element],
        /* hasFastPaths= */ true);
  }

  public static Family product(int[] sizes) {
    checkNoneNegative(sizes, "size");
    return Arrays.stream(sizes).anyMatch(size -> size == 0)
        ? EMPTY
        : new Family(Order.ANY, sizes.length, sizes.length, position -> sizes[position]);
  }

  public static Family sequences(int n, int length) {
    checkSizes(n, length, length);
    return new Family(Order.ANY, length, length, position -> n);
  }

  public static Family partitions(int n, int maxParts) {
    checkSizes(n, n, n);
    checkArgument(maxParts >= 0, "the number of parts is negative: %s", maxParts);
    return new Family(Order.RESTRICTED_GROWTH, n, n, position -> Math.min(position + 1, maxParts));
  }

  /** Returns this family without the word of candidates and the walk of ranges, to measure them. */
  public Family withoutFastPaths() {
    return new Family(order, minSize, maxSize, endAt, supplyOf, /* hasFastPaths= */ false);
  }

  /** Returns one thread's candidates. */
  Candidates candidates(WalkBudget budget) {
    if (order == Order.RESTRICTED_GROWTH) {
      return new PartCandidates(endAt.applyAsInt(maxSize), maxSize, budget);
    }
    if (order != Order.WITHIN_SUPPLY) {
      int[] ends = budget.ints(maxSize);
      Arrays.setAll(ends, endAt);
      return new RangeCandidates(order, ends);
    }
    int[] supplies = budget.ints(endAt.applyAsInt(0));
    Arrays.setAll(supplies, supplyOf);
    return hasFastPaths && Arrays.stream(supplies).sum() <= Long.SIZE
        ? new WordCandidates(supplies, maxSize, budget)
        : new LinkedCandidates(supplies, maxSize, budget);
  }

  private static void checkSizes(int n, int min, int max) {
    checkArgument(n >= 0, "the number of elements is negative: %s", n);
    checkArgument(min >= 0, "the number to choose is negative: %s", min);
    checkArgument(min <= max, "the least to choose, %s, is more than the most, %s", min, max);
  }

  private static void checkNoneNegative(int[] numbers, String what) {
    for (int i = 0; i < numbers.length; i++) {
      checkArgument(numbers[i] >= 0, "the %s at index %s is negative: %s", what, i, numbers[i]);
    }
  }
}
