package dev.solvekit.unionfind;

import dev.solvekit.unionfind.intern.Capacity;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The disjoint-set forest under all sets that grow: union by size with path halving (Tarjan and van
 * Leeuwen, "Worst-case analysis of set union algorithms", JACM 1984). A call takes amortized
 * O(α(n)). Each group is one tree. The elements are the ints below {@link #count}, which callers
 * check.
 *
 * <p>One array holds the trees. An element's link is its parent, and a root's is minus its size:
 *
 * <pre>
 * element   0   1   2   3   4          1     3
 * link      1  -4   1  -1   2         / \
 *                                    0   2 - 4
 * </pre>
 *
 * <p>Member rings and labels cost an array each, so each is built when it is first asked for. From
 * then on every union keeps it true in constant time.
 */
final class Forest {
  private static final int ALONE = -1;

  /** Nearly every element is within this many steps of its root. */
  private static final int CLIMBS = 3;

  /** Compares two elements, to choose labels. */
  private final IntBinaryOperator order;

  private int[] links = {ALONE};
  private int count;
  private int groupCount;

  /** For each element, the next one in a ring through its group. */
  private int @Nullable [] rings;

  /** For each root, the least member of its group. */
  private int @Nullable [] labels;

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads that prefetch.
  private int prefetched;

  Forest(IntBinaryOperator order) {
    this.order = order;
  }

  int count() {
    return count;
  }

  int groupCount() {
    return groupCount;
  }

  /** Adds lone elements until there are at least {@code newCount}. */
  void growTo(int newCount) {
    if (newCount > count) {
      if (newCount > links.length) {
        reallocate(Capacity.grown(links.length, newCount));
      }
      groupCount += newCount - count;
      count = newCount;
    }
  }

  /** Spare slots are filled as lone elements at once, so that adding one is only counting it. */
  private void reallocate(int length) {
    int[] longerLinks = Arrays.copyOf(links, length);
    Arrays.fill(longerLinks, links.length, length, ALONE);
    rings = rings == null ? null : paddedWithIndexes(rings, length);
    labels = labels == null ? null : paddedWithIndexes(labels, length);
    links = longerLinks;
  }

  private static int[] paddedWithIndexes(int[] array, int length) {
    int[] padded = Arrays.copyOf(array, length);
    for (int index = array.length; index < length; index++) {
      padded[index] = index;
    }
    return padded;
  }

  int rootOf(int element) {
    int[] links = this.links;
    int at = element;
    for (int parent; (parent = links[at]) >= 0; ) {
      int grandparent = links[parent];
      if (grandparent < 0) {
        return parent;
      }
      links[at] = grandparent;
      at = grandparent;
    }
    return at;
  }

  boolean isRoot(int element) {
    return links[element] < 0;
  }

  int sizeOf(int element) {
    return -links[rootOf(element)];
  }

  /** Joins the groups of two elements, and returns whether they were apart. */
  boolean union(int first, int second) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    if (firstRoot == secondRoot) {
      return false;
    }
    join(firstRoot, secondRoot);
    return true;
  }

  int unionAndGetSize(int first, int second) {
    int firstRoot = rootOf(first);
    int secondRoot = rootOf(second);
    return -links[firstRoot == secondRoot ? firstRoot : join(firstRoot, secondRoot)];
  }

  /** Hangs the smaller of two trees under the larger, and returns the root of both. */
  int join(int firstRoot, int secondRoot) {
    int firstLink = links[firstRoot];
    int secondLink = links[secondRoot];
    int root = firstLink <= secondLink ? firstRoot : secondRoot;
    int child = firstRoot ^ secondRoot ^ root;
    if (labels != null) {
      labels[root] = lesser(labels[root], labels[child]);
    }
    if (rings != null) {
      splice(rings, root, child);
    }
    links[root] = firstLink + secondLink;
    links[child] = root;
    groupCount--;
    return root;
  }

  /**
   * Joins the first {@code pairCount} pairs of a stage, in which partners are neighbours, and
   * writes the size after each union to {@code sizes} from {@code sizesOffset} on. It overwrites
   * the stage.
   */
  void unionStage(int[] stage, int pairCount, int @Nullable [] sizes, int sizesOffset) {
    for (int step = 0; step < CLIMBS; step++) {
      climb(stage, 2 * pairCount);
    }
    for (int pair = 0; pair < pairCount; pair++) {
      int size = unionAndGetSize(stage[2 * pair], stage[2 * pair + 1]);
      if (sizes != null) {
        sizes[sizesOffset + pair] = size;
      }
    }
  }

  /**
   * Replaces each element that is no root by its parent, with no branch to mispredict. The first
   * loop only prefetches: the fewer instructions wait for a miss, the more misses overlap.
   */
  private void climb(int[] elements, int length) {
    int[] links = this.links;
    int sum = 0;
    for (int i = 0; i < length; i++) {
      sum += links[elements[i]];
    }
    prefetched = sum;
    for (int i = 0; i < length; i++) {
      int link = links[elements[i]];
      int allOnesIfRoot = link >> 31;
      elements[i] = (elements[i] & allOnesIfRoot) | (link & ~allOnesIfRoot);
    }
  }

  /** Reads the link of an element, or of 0 even if there is none yet. */
  void prefetch(int element) {
    prefetched += links[element];
  }

  int largestSize() {
    int leastLink = 0;
    for (int element = 0; element < count; element++) {
      leastLink = Math.min(leastLink, links[element]);
    }
    return -leastLink;
  }

  /** Returns the members of the group of {@code element} in ascending order. */
  int[] membersOf(int element) {
    if (rings == null) {
      rings = buildRings();
    }
    int[] members = new int[sizeOf(element)];
    members[0] = element;
    for (int i = 1; i < members.length; i++) {
      members[i] = rings[members[i - 1]];
    }
    Arrays.sort(members);
    return members;
  }

  private int[] buildRings() {
    int[] built = paddedWithIndexes(new int[0], links.length);
    for (int element = 0; element < count; element++) {
      splice(built, element, rootOf(element));
    }
    return built;
  }

  /** Swapping the successors of two elements makes one ring of their two. */
  private static void splice(int[] rings, int first, int second) {
    int afterFirst = rings[first];
    rings[first] = rings[second];
    rings[second] = afterFirst;
  }

  int labelOf(int element) {
    if (labels == null) {
      labels = buildLabels();
    }
    return labels[rootOf(element)];
  }

  private int[] buildLabels() {
    int[] built = paddedWithIndexes(new int[0], links.length);
    for (int element = 0; element < count; element++) {
      int root = rootOf(element);
      if (root != element) {
        built[root] = lesser(built[root], element);
      }
    }
    return built;
  }

  private int lesser(int first, int second) {
    return order.applyAsInt(first, second) <= 0 ? first : second;
  }

  long retainedBytes() {
    int arrays = 1 + (rings == null ? 0 : 1) + (labels == null ? 0 : 1);
    return (long) arrays * links.length * Integer.BYTES;
  }
}
