package dev.solvekit.unionfind;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Groups of a fixed range of ints, each group with a value that a union merges: a total, a bounding
 * box, the newest record.
 *
 * <pre>{@code
 * long[] people = {500, 20, 3000};
 * ValuedDisjointSets<Long> towns = ValuedDisjointSets.create(3, town -> people[town], Long::sum);
 * towns.union(0, 2);
 * towns.valueOf(0); // 3500
 * }</pre>
 *
 * <p>Each call takes close to constant time, the merge aside. An int outside the range is an
 * {@link IllegalArgumentException}. Not thread-safe, not even for questions.
 *
 * @param <V> the values, which are never null
 */
public final class ValuedDisjointSets<V> {
  private final Forest forest = new Forest(Integer::compare);
  private final BinaryOperator<V> merge;

  /** The value of each root. The others hold null, so that merged values can be collected. */
  private final List<@Nullable V> values;

  private ValuedDisjointSets(List<@Nullable V> values, BinaryOperator<V> merge) {
    this.values = values;
    this.merge = merge;
    forest.growTo(values.size());
  }

  /**
   * Returns sets in which each int below {@code elementCount} is a group of its own, with its
   * {@code initial} value. {@code merge} gets the values of a union's first and second element, in
   * that order, and may change and return either; it must not change these sets.
   */
  public static <V> ValuedDisjointSets<V> create(
      int elementCount, IntFunction<? extends V> initial, BinaryOperator<V> merge) {
    requireNonNull(initial);
    List<@Nullable V> values = new ArrayList<>(Elements.checkCount(elementCount));
    for (int element = 0; element < elementCount; element++) {
      values.add(requireNonNull(initial.apply(element), "an initial value is null"));
    }
    return new ValuedDisjointSets<>(values, requireNonNull(merge));
  }

  /**
   * Joins the groups of two elements and merges their values, and returns whether they were apart.
   * If the merge throws, nothing is joined.
   */
  public boolean union(int first, int second) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    if (firstRoot == secondRoot) {
      return false;
    }
    V merged = merge.apply(valueOf(firstRoot), valueOf(secondRoot));
    requireNonNull(merged, "a merged value is null");
    values.set(firstRoot, null);
    values.set(secondRoot, null);
    values.set(forest.join(firstRoot, secondRoot), merged);
    return true;
  }

  /** Returns the value of the group of {@code element}. */
  public V valueOf(int element) {
    return requireNonNull(values.get(rootOf(element)));
  }

  /** Replaces the value of the group of {@code element}. */
  public void setValue(int element, V value) {
    values.set(rootOf(element), requireNonNull(value));
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(int first, int second) {
    return rootOf(first) == rootOf(second);
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(int element) {
    return forest.sizeOf(rootOf(element));
  }

  /** Returns all groups as they are now, in order of their least members and each ascending. */
  public List<int[]> groups() {
    return Elements.groups(forest.count(), forest::rootOf);
  }

  /** Returns the number of elements. */
  public int elementCount() {
    return forest.count();
  }

  /** Returns the number of groups, counting those of one member. */
  public int groupCount() {
    return forest.groupCount();
  }

  @Override
  public String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  private int rootOf(int element) {
    return forest.rootOf(Elements.check(element, forest.count(), "an element"));
  }
}
