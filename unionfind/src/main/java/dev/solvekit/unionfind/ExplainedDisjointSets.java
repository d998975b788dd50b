package dev.solvekit.unionfind;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Groups of a fixed range of ints that can say, between any two unions, which unions connect two
 * elements.
 *
 * <pre>{@code
 * ExplainedDisjointSets towns = ExplainedDisjointSets.create(5);
 * towns.union(0, 1); // union 0
 * towns.union(3, 4); // union 1
 * towns.union(2, 1); // union 2
 * towns.why(0, 2).orElseThrow(); // union 0 from 0 to 1, then union 2 from 1 to 2
 * }</pre>
 *
 * <p>This is the proof forest of Nieuwenhuis and Oliveras (Proof-producing congruence closure,
 * 2005). Beside each group stands a tree whose edges are exactly the unions that joined something,
 * so an answer is the path between two nodes: the oldest chain, which later unions never change.
 * For the shortest chain, and for names, use {@link RecordGroups#why}.
 *
 * <p>A union takes amortized O(log n), and an answer the depth of its two elements in the tree. An
 * element costs 16 bytes; an int outside the range is an {@link IllegalArgumentException}. Not
 * thread-safe.
 */
public final class ExplainedDisjointSets {
  /**
   * A step of a chain.
   *
   * @param union the number of the call of {@link #union}, counting all of them from 0
   * @param from the element of that call that is nearer to the chain's start
   * @param to its other element
   */
  public record Link(long union, int from, int to) {}

  private static final int NO_PARENT = -1;

  private final Forest forest = new Forest(Integer::compare);

  // The proof forest: each element's parent, and the union that put an edge between the two.
  private final int[] parents;
  private final long[] unions;
  private long unionCount;

  private ExplainedDisjointSets(int elementCount) {
    forest.growTo(elementCount);
    parents = new int[elementCount];
    unions = new long[elementCount];
    Arrays.fill(parents, NO_PARENT);
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static ExplainedDisjointSets create(int elementCount) {
    return new ExplainedDisjointSets(Elements.checkCount(elementCount));
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(int first, int second) {
    boolean wereApart = !connected(first, second);
    if (wereApart) {
      boolean isFirstSmaller = sizeOf(first) < sizeOf(second);
      hang(isFirstSmaller ? first : second, isFirstSmaller ? second : first);
      forest.union(first, second);
    }
    unionCount++;
    return wereApart;
  }

  /** Reverses the edges from {@code child} to its root, and puts it under {@code parent}. */
  private void hang(int child, int parent) {
    int newParent = parent;
    long newUnion = unionCount;
    for (int at = child; at != NO_PARENT; ) {
      int oldParent = parents[at];
      long oldUnion = unions[at];
      parents[at] = newParent;
      unions[at] = newUnion;
      newParent = at;
      newUnion = oldUnion;
      at = oldParent;
    }
  }

  /** Returns the unions that lead from one element to another, if they are in one group. */
  public Optional<List<Link>> why(int from, int to) {
    if (!connected(from, to)) {
      return Optional.empty();
    }
    ImmutableList.Builder<Link> up = ImmutableList.builder();
    Deque<Link> down = new ArrayDeque<>();
    int lead = depthOf(from) - depthOf(to);
    for (int left = from, right = to; left != right; ) {
      if (lead >= 0) {
        up.add(new Link(unions[left], left, parents[left]));
        left = parents[left];
        lead--;
      } else {
        down.addFirst(new Link(unions[right], parents[right], right));
        right = parents[right];
        lead++;
      }
    }
    return Optional.of(up.addAll(down).build());
  }

  private int depthOf(int element) {
    int depth = 0;
    for (int at = element; parents[at] != NO_PARENT; at = parents[at]) {
      depth++;
    }
    return depth;
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(int first, int second) {
    return forest.rootOf(check(first)) == forest.rootOf(check(second));
  }

  /** Returns the size of the group of {@code element}. */
  public int sizeOf(int element) {
    return forest.sizeOf(check(element));
  }

  /** Returns the number of groups, counting those of one member. */
  public int groupCount() {
    return forest.groupCount();
  }

  @Override
  public String toString() {
    return Elements.describe(parents.length, groupCount());
  }

  private int check(int element) {
    return Elements.check(element, parents.length, "an element");
  }
}
