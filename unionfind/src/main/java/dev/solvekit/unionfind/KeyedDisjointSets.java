package dev.solvekit.unionfind;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.solvekit.unionfind.intern.IdTable.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;

/**
 * What the sets over names, longs and objects share. Each element has an index, from 0 in order of
 * first appearance, by which the whole result can be read without a look-up:
 *
 * <pre>{@code
 * StringDisjointSets sets = StringDisjointSets.create();
 * sets.union("Fred", "Barney");
 * for (int index = 0; index < sets.elementCount(); index++) {
 *   String name = sets.elementAt(index); // Fred, then Barney
 *   String label = sets.elementAt(sets.labelIndexAt(index)); // Barney
 * }
 * }</pre>
 *
 * <p>A union adds the elements that are new. A question never does: an unknown element is connected
 * to nothing, not even itself, has size 0, no members and no label.
 *
 * <p>Unions, sizes and labels take close to constant time, and the members of a group the time to
 * list and sort them. The first call for a label, and the first for members, each take one pass
 * over all elements and 4 to 6 bytes for each. Not thread-safe, not even for questions.
 */
public abstract sealed class KeyedDisjointSets
    permits LongDisjointSets, ObjectDisjointSets, StringDisjointSets {
  /** The groups of the indexes. */
  final Forest forest;

  KeyedDisjointSets(IntBinaryOperator indexOrder) {
    forest = new Forest(indexOrder);
  }

  /** Returns the number of elements. */
  public final int elementCount() {
    return forest.count();
  }

  /** Returns the number of groups, counting those of one member. */
  public final int groupCount() {
    return forest.groupCount();
  }

  /**
   * Returns the size of the largest group, or 0 if there is none, in one pass over all elements.
   */
  public final int largestSize() {
    return forest.largestSize();
  }

  /** Returns the size of the group of the element at {@code index}. */
  public final int sizeAt(int index) {
    return forest.sizeOf(checkIndex(index));
  }

  /** Returns the index of the label of the element at {@code index}. */
  public final int labelIndexAt(int index) {
    return forest.labelOf(checkIndex(index));
  }

  @Override
  public final String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  final int checkIndex(int index) {
    return Elements.check(index, elementCount(), "an index");
  }

  /** Takes in an index that the interner has just given, and returns it. */
  final int admit(int index) {
    forest.growTo(index + 1);
    return index;
  }

  /** Takes in an index that the interner has just given, and returns whether it is new. */
  final boolean addIndex(int index) {
    int countBefore = elementCount();
    return admit(index) >= countBefore;
  }

  // The rest take the result of a look-up, which is NONE for an unknown element.

  final boolean indexesConnected(int first, int second) {
    return first != NONE && second != NONE && forest.rootOf(first) == forest.rootOf(second);
  }

  final int sizeOrZero(int index) {
    return index == NONE ? 0 : forest.sizeOf(index);
  }

  final int[] memberIndexes(int index) {
    return index == NONE ? new int[0] : forest.membersOf(index);
  }

  final <G> List<G> mapGroups(Function<int[], G> fromIndexes) {
    return Elements.groups(elementCount(), forest::rootOf).stream()
        .map(fromIndexes)
        .collect(toImmutableList());
  }

  static <T> List<T> listOf(int[] indexes, IntFunction<T> elementAt) {
    return Arrays.stream(indexes).mapToObj(elementAt).collect(toImmutableList());
  }
}
