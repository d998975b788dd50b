package dev.solvekit.unionfind;

import static java.lang.Math.addExact;
import static java.lang.Math.subtractExact;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * Groups of a fixed range of ints, each with an unknown height, in which a union states the
 * difference of two heights. Within a group every difference is then known, and a statement that
 * contradicts the earlier ones is reported. Also called weighted union-find.
 *
 * <pre>{@code
 * DifferenceDisjointSets clocks = DifferenceDisjointSets.create(3);
 * clocks.union(0, 1, 5); // JOINED: clock 0 is 5 ahead of clock 1
 * clocks.union(1, 2, -2); // JOINED
 * clocks.difference(0, 2); // OptionalLong[3]
 * clocks.union(0, 2, 4); // CONTRADICTED
 * }</pre>
 *
 * <p>Each call takes close to constant time. An element costs 28 bytes; an int outside the range is
 * an {@link IllegalArgumentException}. Not thread-safe, not even for questions.
 */
public final class DifferenceDisjointSets {
  /** What became of a stated difference. */
  public enum Verdict {
    /** The elements were apart, and now have this difference. */
    JOINED,
    /** The earlier statements already imply it. */
    IMPLIED,
    /** The earlier statements imply another {@link #difference}, which stays as it is. */
    CONTRADICTED
  }

  /** An element's parent, or minus the size for a root. */
  private final int[] links;

  /** An element's height above its parent; 0 for a root. */
  private final long[] rises;

  // For a root, the heights of its group's lowest and highest members above it. No union may put
  // them further apart than a long holds, so no sum of rises can overflow.
  private final long[] lowest;
  private final long[] highest;

  private int groupCount;

  private DifferenceDisjointSets(int elementCount) {
    links = new int[elementCount];
    Arrays.fill(links, -1);
    rises = new long[elementCount];
    lowest = new long[elementCount];
    highest = new long[elementCount];
    groupCount = elementCount;
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static DifferenceDisjointSets create(int elementCount) {
    return new DifferenceDisjointSets(Elements.checkCount(elementCount));
  }

  /**
   * States that the height of {@code first} minus that of {@code second} is {@code difference}.
   *
   * @throws ArithmeticException if two members would then differ by more than
   *     {@link Long#MAX_VALUE}. Nothing is joined.
   */
  public Verdict union(int first, int second, long difference) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    if (firstRoot == secondRoot) {
      return rises[first] - rises[second] == difference ? Verdict.IMPLIED : Verdict.CONTRADICTED;
    }
    try {
      // Each step is the difference of two members of the joined group, so none overflows in vain.
      long rise = addExact(subtractExact(difference, rises[first]), rises[second]);
      if (links[secondRoot] <= links[firstRoot]) {
        hang(firstRoot, secondRoot, rise);
      } else {
        hang(secondRoot, firstRoot, Math.negateExact(rise));
      }
    } catch (ArithmeticException overflow) {
      throw new ArithmeticException("a difference of " + difference + " between " + first + " and "
          + second + " puts two members further apart than a long holds");
    }
    return Verdict.JOINED;
  }

  private void hang(int child, int root, long rise) {
    long low = Math.min(lowest[root], addExact(lowest[child], rise));
    long high = Math.max(highest[root], addExact(highest[child], rise));
    long unusedSpan = subtractExact(high, low);
    lowest[root] = low;
    highest[root] = high;
    rises[child] = rise;
    links[root] += links[child];
    links[child] = root;
    groupCount--;
  }

  /** Returns the height of {@code first} minus that of {@code second}, if they are connected. */
  public OptionalLong difference(int first, int second) {
    return connected(first, second)
        ? OptionalLong.of(rises[first] - rises[second])
        : OptionalLong.empty();
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(int first, int second) {
    return rootOf(first) == rootOf(second);
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(int element) {
    return -links[rootOf(element)];
  }

  /** Returns all groups as they are now, in order of their least members and each ascending. */
  public List<int[]> groups() {
    return Elements.groups(links.length, this::rootOf);
  }

  /** Returns the number of elements. */
  public int elementCount() {
    return links.length;
  }

  /** Returns the number of groups, counting those of one member. */
  public int groupCount() {
    return groupCount;
  }

  @Override
  public String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  /** Hangs the whole path straight under the root, so that its rises are heights above the root. */
  private int rootOf(int element) {
    int root = Elements.check(element, links.length, "an element");
    long height = 0;
    for (; links[root] >= 0; root = links[root]) {
      height += rises[root];
    }
    for (int at = element; at != root; ) {
      int parent = links[at];
      long parentHeight = height - rises[at];
      links[at] = root;
      rises[at] = height;
      at = parent;
      height = parentHeight;
    }
    return root;
  }
}
