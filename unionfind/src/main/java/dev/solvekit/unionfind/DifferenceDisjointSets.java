package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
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
 * <p>Heights may also lie on a circle. Modulo 2 they are the two sides of a bipartite graph, and
 * modulo 3 the kinds of rock, paper and scissors:
 *
 * <pre>{@code
 * DifferenceDisjointSets sides = DifferenceDisjointSets.createModulo(3, 2);
 * sides.union(0, 1, 1); // JOINED: on different sides
 * sides.union(1, 2, 1); // JOINED
 * sides.union(2, 0, 1); // CONTRADICTED: an odd cycle
 * }</pre>
 *
 * <p>It is union by size with path compression, in which each link holds the height of a child
 * above its parent (Tarjan, "Applications of path compression on balanced trees", JACM 1979). Each
 * call takes close to constant time. An element costs 28 bytes, or 12 with a modulus; an int
 * outside the range is an {@link IllegalArgumentException}. Not thread-safe, not even for
 * questions.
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

  /** The modulus of plain differences. {@link #minus} then leaves them as they are. */
  private static final long NO_MODULUS = 0;

  private final long modulus;

  /** An element's parent, or minus the size for a root. */
  private final int[] links;

  /** An element's height above its parent; 0 for a root. */
  private final long[] rises;

  // For a root, the heights of its group's lowest and highest members above it. No union may put
  // them further apart than a long holds, so no sum of rises can overflow. Empty with a modulus.
  private final long[] lowest;
  private final long[] highest;

  private int groupCount;

  private DifferenceDisjointSets(int elementCount, long modulus) {
    this.modulus = modulus;
    links = new int[elementCount];
    Arrays.fill(links, -1);
    rises = new long[elementCount];
    lowest = new long[modulus == NO_MODULUS ? elementCount : 0];
    highest = new long[lowest.length];
    groupCount = elementCount;
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static DifferenceDisjointSets create(int elementCount) {
    return new DifferenceDisjointSets(Elements.checkCount(elementCount), NO_MODULUS);
  }

  /**
   * Returns such sets whose differences count modulo {@code modulus}. Any difference may be stated,
   * none overflows, and those returned are from 0 to {@code modulus - 1}.
   */
  public static DifferenceDisjointSets createModulo(int elementCount, long modulus) {
    checkArgument(modulus > 0, "the modulus must be positive, not %s", modulus);
    return new DifferenceDisjointSets(Elements.checkCount(elementCount), modulus);
  }

  /**
   * States that the height of {@code first} minus that of {@code second} is {@code difference}.
   *
   * @throws ArithmeticException if there is no modulus, and two members would then differ by more
   *     than {@link Long#MAX_VALUE}. Nothing is joined.
   */
  public Verdict union(int first, int second, long difference) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    long stated = reduced(difference);
    if (firstRoot == secondRoot) {
      return minus(rises[first], rises[second]) == stated ? Verdict.IMPLIED : Verdict.CONTRADICTED;
    }
    boolean hangsFirst = links[secondRoot] <= links[firstRoot];
    int root = hangsFirst ? secondRoot : firstRoot;
    int child = hangsFirst ? firstRoot : secondRoot;
    if (modulus == NO_MODULUS) {
      widenSpan(first, second, difference, root);
    }
    long firstRootAboveSecond = plus(minus(stated, rises[first]), rises[second]);
    rises[child] = hangsFirst ? firstRootAboveSecond : minus(0, firstRootAboveSecond);
    links[root] += links[child];
    links[child] = root;
    groupCount--;
    return Verdict.JOINED;
  }

  /** Gives {@code root} the lowest and highest of both groups, if a long can span them. */
  private void widenSpan(int first, int second, long difference, int root) {
    boolean hangsFirst = rootOf(second) == root;
    int child = rootOf(hangsFirst ? first : second);
    try {
      // Each step is the difference of two members of the joined group, so none overflows in vain.
      long gap = addExact(subtractExact(difference, rises[first]), rises[second]);
      long rise = hangsFirst ? gap : Math.negateExact(gap);
      long low = Math.min(lowest[root], addExact(lowest[child], rise));
      long high = Math.max(highest[root], addExact(highest[child], rise));
      long unusedSpan = subtractExact(high, low);
      lowest[root] = low;
      highest[root] = high;
    } catch (ArithmeticException overflow) {
      throw new ArithmeticException("a difference of " + difference + " between " + first + " and "
          + second + " puts two members further apart than a long holds");
    }
  }

  /** Returns the height of {@code first} minus that of {@code second}, if they are connected. */
  public OptionalLong difference(int first, int second) {
    return connected(first, second)
        ? OptionalLong.of(minus(rises[first], rises[second]))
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
    int above = links[Elements.check(element, links.length, "an element")];
    if (above < 0) {
      return element;
    }
    return links[above] < 0 ? above : compressPath(element);
  }

  private int compressPath(int element) {
    int root = element;
    long height = 0;
    for (; links[root] >= 0; root = links[root]) {
      height = plus(height, rises[root]);
    }
    for (int at = element; at != root; ) {
      int parent = links[at];
      long parentHeight = minus(height, rises[at]);
      links[at] = root;
      rises[at] = height;
      at = parent;
      height = parentHeight;
    }
    return root;
  }

  private long reduced(long difference) {
    boolean isReduced = modulus == NO_MODULUS || (difference >= 0 && difference < modulus);
    return isReduced ? difference : Math.floorMod(difference, modulus);
  }

  /** Subtracts, and adds the modulus to a negative result, with no branch to mispredict. */
  private long minus(long left, long right) {
    long difference = left - right;
    return difference + (modulus & (difference >> (Long.SIZE - 1)));
  }

  /** Adds by subtracting, since the sum of two residues may not fit a long. */
  private long plus(long left, long right) {
    return minus(left, modulus - right);
  }
}
