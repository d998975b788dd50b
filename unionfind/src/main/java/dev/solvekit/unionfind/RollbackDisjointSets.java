package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.List;

/**
 * Groups of a fixed range of ints, whose unions can be taken back: for backtracking, and for
 * connectivity over edges that come and go.
 *
 * <pre>{@code
 * RollbackDisjointSets towns = RollbackDisjointSets.create(4);
 * towns.union(0, 1);
 * RollbackDisjointSets.Snapshot before = towns.snapshot();
 * towns.union(1, 2);
 * towns.rollback(before);
 * towns.sizeOf(0); // 2
 * }</pre>
 *
 * <p>It is union by size with a stack of the unions made (see Westbrook and Tarjan, "Amortized
 * analysis of algorithms for set union with backtracking", SIAM J. Comput. 1989). Paths are never
 * shortened, so a union or a question takes O(log n). A snapshot takes constant time, and so does
 * each union that is taken back. An element costs 20 bytes; an int outside the range is an
 * {@link IllegalArgumentException}. Not thread-safe.
 */
public final class RollbackDisjointSets {
  /** An element's parent, or minus the size for a root. */
  private final int[] links;

  // The stack of unions that joined something: the root that became a child, the link that it had,
  // and a serial number, which tells a union from a later one at the same depth.
  private final int[] children;
  private final int[] formerLinks;
  private final long[] serials;
  private int depth;
  private long lastSerial;

  private RollbackDisjointSets(int elementCount) {
    links = new int[elementCount];
    Arrays.fill(links, -1);
    children = new int[elementCount];
    formerLinks = new int[elementCount];
    serials = new long[elementCount];
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static RollbackDisjointSets create(int elementCount) {
    return new RollbackDisjointSets(Elements.checkCount(elementCount));
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(int first, int second) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    if (firstRoot == secondRoot) {
      return false;
    }
    int root = links[firstRoot] <= links[secondRoot] ? firstRoot : secondRoot;
    int child = root == firstRoot ? secondRoot : firstRoot;
    children[depth] = child;
    formerLinks[depth] = links[child];
    serials[depth++] = ++lastSerial;
    links[root] += links[child];
    links[child] = root;
    return true;
  }

  /** Returns a mark of the groups as they are now. */
  public Snapshot snapshot() {
    return new Snapshot(this, depth, serialAt(depth));
  }

  /**
   * Takes back every union since {@code snapshot}, which can be used again afterwards.
   *
   * @throws IllegalArgumentException if it is of other sets, or a union before it was taken back
   */
  public void rollback(Snapshot snapshot) {
    checkArgument(snapshot.owner == this, "the snapshot is of other sets");
    checkArgument(
        snapshot.depth <= depth && snapshot.serial == serialAt(snapshot.depth),
        "the snapshot was lost in a rollback to an earlier one");
    while (depth > snapshot.depth) {
      int child = children[--depth];
      links[links[child]] -= formerLinks[depth];
      links[child] = formerLinks[depth];
    }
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
    return links.length - depth;
  }

  @Override
  public String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  private int rootOf(int element) {
    int at = Elements.check(element, links.length, "an element");
    while (links[at] >= 0) {
      at = links[at];
    }
    return at;
  }

  private long serialAt(int someDepth) {
    return someDepth == 0 ? 0 : serials[someDepth - 1];
  }

  /** A moment to which the sets that gave it can be {@linkplain #rollback rolled back}. */
  public static final class Snapshot {
    private final RollbackDisjointSets owner;
    private final int depth;
    private final long serial;

    private Snapshot(RollbackDisjointSets owner, int depth, long serial) {
      this.owner = owner;
      this.depth = depth;
      this.serial = serial;
    }
  }
}
