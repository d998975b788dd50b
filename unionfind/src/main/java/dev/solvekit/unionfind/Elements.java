package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.internal.Memory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Range checks, descriptions and lists of groups, for sets over the ints below some count. */
final class Elements {
  private Elements() {}

  static int checkCount(int count) {
    checkArgument(
        count >= 0 && count <= Memory.MAX_ARRAY_LENGTH,
        "the number of elements must be from 0 to %s, not %s",
        Memory.MAX_ARRAY_LENGTH,
        count);
    return count;
  }

  /** Returns {@code number} if it is one of the first {@code count}; {@code what} names it. */
  static int check(int number, int count, String what) {
    if (number < 0 || number >= count) {
      throw new IllegalArgumentException(
          what + " must be at least 0 and below " + count + ", not " + number);
    }
    return number;
  }

  static String describe(int count, int groupCount) {
    return count
        + (count == 1 ? " element in " : " elements in ")
        + groupCount
        + (groupCount == 1 ? " group" : " groups");
  }

  /** Returns the groups in order of their least members, each in ascending order. */
  static List<int[]> groups(int count, IntUnaryOperator rootOf) {
    int[] roots = new int[count];
    int[] unplaced = new int[count];
    for (int element = 0; element < count; element++) {
      roots[element] = rootOf.applyAsInt(element);
      unplaced[roots[element]]++;
    }
    List<int[]> groups = new ArrayList<>();
    int[][] groupOfRoot = new int[count][];
    for (int element = 0; element < count; element++) {
      int root = roots[element];
      if (groupOfRoot[root] == null) {
        groupOfRoot[root] = new int[unplaced[root]];
        groups.add(groupOfRoot[root]);
      }
      int[] members = groupOfRoot[root];
      members[members.length - unplaced[root]--] = element;
    }
    return Collections.unmodifiableList(groups);
  }
}
