package dev.solvekit.benchmarks.unionfind;

import java.util.Arrays;

/** Union by size with path halving on one array, as a competent programmer would write it. */
final class PlainSets {
  /** A parent, or minus the size for a root. */
  private int[] parents;

  PlainSets(int capacity) {
    parents = new int[capacity];
    Arrays.fill(parents, -1);
  }

  /** Makes room for the elements below {@code count}, which at most doubles it. */
  void ensure(int count) {
    if (count > parents.length) {
      parents = Arrays.copyOf(parents, 2 * parents.length);
      Arrays.fill(parents, parents.length / 2, parents.length, -1);
    }
  }

  /** Returns the size of the joined group. */
  int union(int a, int b) {
    int big = find(a);
    int small = find(b);
    if (big != small) {
      if (parents[big] > parents[small]) {
        int swap = big;
        big = small;
        small = swap;
      }
      parents[big] += parents[small];
      parents[small] = big;
    }
    return -parents[big];
  }

  private int find(int element) {
    int x = element;
    while (parents[x] >= 0) {
      if (parents[parents[x]] >= 0) {
        parents[x] = parents[parents[x]];
      }
      x = parents[x];
    }
    return x;
  }

  int groupsBelow(int count) {
    int groups = 0;
    for (int x = 0; x < count; x++) {
      groups += parents[x] >>> 31;
    }
    return groups;
  }
}
