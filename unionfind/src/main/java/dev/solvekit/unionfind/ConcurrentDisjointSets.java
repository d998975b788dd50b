package dev.solvekit.unionfind;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Groups of a fixed range of ints that many threads can join and ask about at once, without locks.
 *
 * <pre>{@code
 * ConcurrentDisjointSets towns = ConcurrentDisjointSets.create(1000);
 * IntStream.range(2, 1000).parallel().forEach(town -> towns.union(town, town - 2));
 * towns.groupCount(); // 2
 * }</pre>
 *
 * <p>It links roots by index with one compare-and-set, and halves paths, after Anderson and Woll
 * ("Wait-free parallel algorithms for the union-find problem", STOC 1991).
 *
 * <p>Thread-safe. {@link #union}, {@link #connected} and {@link #labelOf} each take effect at one
 * instant, in amortized O(log n); of several threads that join the same two groups, exactly one is
 * told that they were apart. Sizes are not kept, as a size and a link cannot change in one step:
 * take them from {@link #groups}. An element costs 4 bytes; an int outside the range is an
 * {@link IllegalArgumentException}.
 */
public final class ConcurrentDisjointSets {
  private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);

  /** Most elements are within this many steps of their root. */
  private static final int CLIMBS = 4;

  /**
   * How far below an element its parent is; 0 for a root. A parent is always the lesser, so no race
   * can close a cycle and a root is its group's label. Only a root's entry needs a compare-and-set:
   * any other may be overwritten at any time with the way to any ancestor.
   */
  private final int[] drops;

  private final LongAdder joins = new LongAdder();

  private ConcurrentDisjointSets(int elementCount) {
    drops = new int[elementCount];
  }

  /** Returns sets in which each int below {@code elementCount} is a group of its own. */
  public static ConcurrentDisjointSets create(int elementCount) {
    return new ConcurrentDisjointSets(Elements.checkCount(elementCount));
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  public boolean union(int first, int second) {
    boolean joined = join(check(first), check(second));
    if (joined) {
      joins.increment();
    }
    return joined;
  }

  /**
   * Joins the elements at each index of two arrays. Once the elements outgrow the cache, this is
   * much faster than one call for each pair. Other threads see the unions one by one.
   *
   * @throws IllegalArgumentException if an element is outside the range. The message gives its
   *     index, and the pairs before it are joined.
   */
  public void unionAll(int[] first, int[] second) {
    Batches.pairCount(first.length, second.length, null);
    Batches.inStages(
        first, second, this::checkBoth, (stage, count, done) -> unionStage(stage, count));
  }

  /** Returns whether two elements are in one group. */
  public boolean connected(int first, int second) {
    int firstRoot = check(first);
    int secondRoot = check(second);
    do {
      firstRoot = rootOf(firstRoot);
      secondRoot = rootOf(secondRoot);
      // Two different roots prove nothing unless the first outlasted the search for the second.
    } while (firstRoot != secondRoot && parentOf(firstRoot) != firstRoot);
    return firstRoot == secondRoot;
  }

  /** Returns the least member of the group of {@code element}. */
  public int labelOf(int element) {
    return rootOf(check(element));
  }

  /**
   * Returns all groups, in order of their labels and each in ascending order. Unions that are under
   * way may or may not show; all that have returned do.
   */
  public List<int[]> groups() {
    // Going downwards, an element is copied before its parent. Whatever ancestor it points to then,
    // the links that made it one are copied later, so a union under way cannot split a group.
    IntDisjointSets copy = IntDisjointSets.create(drops.length);
    for (int element = drops.length - 1; element >= 0; element--) {
      copy.union(element, parentOf(element));
    }
    return copy.groups();
  }

  /** Returns the number of elements. */
  public int elementCount() {
    return drops.length;
  }

  /** Returns the number of groups. Calls that are under way may or may not be counted. */
  public int groupCount() {
    return drops.length - joins.intValue();
  }

  @Override
  public String toString() {
    return Elements.describe(elementCount(), groupCount());
  }

  private int check(int element) {
    return Elements.check(element, drops.length, "an element");
  }

  private void checkBoth(int first, int second) {
    check(first);
    check(second);
  }

  private boolean join(int first, int second) {
    int low = first;
    int high = second;
    do {
      int oneRoot = rootOf(low);
      int otherRoot = rootOf(high);
      if (oneRoot == otherRoot) {
        return false;
      }
      low = Math.min(oneRoot, otherRoot);
      high = Math.max(oneRoot, otherRoot);
    } while (!INTS.compareAndSet(drops, high, 0, high - low));
    return true;
  }

  private int rootOf(int element) {
    int at = element;
    while (true) {
      int parent = parentOf(at);
      int grandparent = parentOf(parent);
      if (grandparent == parent) {
        return parent;
      }
      INTS.setRelease(drops, at, at - grandparent);
      at = grandparent;
    }
  }

  private int parentOf(int element) {
    return element - (int) INTS.getVolatile(drops, element);
  }

  /** All elements first climb towards their roots in step, so that their cache misses overlap. */
  private void unionStage(int[] stage, int pairCount) {
    int[] drops = this.drops;
    for (int step = 0; step < CLIMBS; step++) {
      for (int i = 0; i < 2 * pairCount; i++) {
        // A stale entry still leads to an ancestor, so this read needs no ordering.
        stage[i] -= drops[stage[i]];
      }
    }
    int joined = 0;
    for (int pair = 0; pair < pairCount; pair++) {
      joined += join(stage[2 * pair], stage[2 * pair + 1]) ? 1 : 0;
    }
    joins.add(joined);
  }
}
