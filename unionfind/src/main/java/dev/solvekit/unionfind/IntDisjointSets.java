package dev.solvekit.unionfind;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.Memory;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Groups of the ints from 0 to a count that grows as needed.
 *
 * <pre>{@code
 * IntDisjointSets towns = IntDisjointSets.create(5);
 * towns.union(3, 1);
 * towns.union(1, 4);
 * towns.membersOf(4); // [1, 3, 4]
 * towns.groupCount(); // 3
 * }</pre>
 *
 * <p>A union with an int past the end adds every int up to it, at 4 to 6 bytes each; for sparse ids
 * use {@link LongDisjointSets}. A question adds nothing: an int that is no element is connected to
 * nothing, not even itself, has size 0, no members and no label.
 *
 * <p>Unions, sizes and labels take close to constant time, and the members of a group the time to
 * list and sort them. The first call for a label, and the first for members, each take one pass
 * over all elements and 4 to 6 bytes for each. Not thread-safe, not even for questions.
 */
public final class IntDisjointSets {
  private final Forest forest = new Forest(Integer::compare);

  private IntDisjointSets() {}

  /** Returns sets with no elements. */
  public static IntDisjointSets create() {
    return new IntDisjointSets();
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static IntDisjointSets create(int elementCount) {
    IntDisjointSets sets = new IntDisjointSets();
    sets.forest.growTo(Elements.checkCount(elementCount));
    return sets;
  }

  /** Adds the ints up to {@code element} that are not there yet, and returns whether it was new. */
  public boolean add(int element) {
    boolean isNew = !contains(element);
    cover(element, element);
    return isNew;
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(int first, int second) {
    cover(first, second);
    return forest.union(first, second);
  }

  /** Joins the groups of two elements, and returns the size of the group that holds both. */
  public int unionAndGetSize(int first, int second) {
    cover(first, second);
    return forest.unionAndGetSize(first, second);
  }

  /**
   * Joins the elements at each index of two arrays, in order. Once the elements outgrow the cache,
   * this is faster than one call for each pair.
   *
   * @throws IllegalArgumentException if an element is negative. The message gives its index, and
   *     the pairs before it are joined.
   */
  public void unionAll(int[] first, int[] second) {
    unionArrays(first, second, null);
  }

  /** Joins the elements at each index, and writes the size after each union to {@code sizes}. */
  public void unionAll(int[] first, int[] second, int[] sizes) {
    unionArrays(first, second, requireNonNull(sizes));
  }

  /** Returns whether {@code element} is at least 0 and below {@link #elementCount}. */
  public boolean contains(int element) {
    return element >= 0 && element < forest.count();
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(int first, int second) {
    return contains(first) && contains(second) && forest.rootOf(first) == forest.rootOf(second);
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(int element) {
    return contains(element) ? forest.sizeOf(element) : 0;
  }

  /** Returns the least member of the group of {@code element}. */
  public OptionalInt labelOf(int element) {
    return contains(element) ? OptionalInt.of(forest.labelOf(element)) : OptionalInt.empty();
  }

  /** Returns the members of the group of {@code element}, in ascending order. */
  public int[] membersOf(int element) {
    return contains(element) ? forest.membersOf(element) : new int[0];
  }

  /** Returns all groups as they are now, in order of their labels and each in ascending order. */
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

  /**
   * Returns the size of the largest group, or 0 if there is none, in one pass over all elements.
   */
  public int largestSize() {
    return forest.largestSize();
  }

  @Override
  public String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  private void cover(int first, int second) {
    if (!contains(first) || !contains(second)) {
      forest.growTo(Math.max(checkElement(first), checkElement(second)) + 1);
    }
  }

  private static int checkElement(int element) {
    return Elements.check(element, Memory.MAX_ARRAY_LENGTH, "an element");
  }

  private void unionArrays(int[] first, int[] second, int @Nullable [] sizes) {
    Batches.pairCount(first.length, second.length, sizes);
    Batches.inStages(
        first,
        second,
        this::cover,
        (stage, count, done) -> forest.unionStage(stage, count, sizes, done));
  }
}
