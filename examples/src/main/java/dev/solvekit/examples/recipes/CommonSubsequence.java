package dev.solvekit.examples.recipes;

import static java.lang.Math.max;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.StateDp;
import dev.solvekit.dp.StateTable;

/**
 * A subsequence of a string is what remains after deleting any of its characters, or none. Returns
 * the length of the longest string that is a subsequence of both {@code first} and {@code second},
 * which hold the letters 'a' to 'z' and may be empty.
 */
public final class CommonSubsequence {
  private CommonSubsequence() {}

  public static long solve(String first, String second) {
    // Each string gets a first letter that matches nothing, as an axis cannot be empty.
    char[] a = ("<" + first).toCharArray();
    char[] b = (">" + second).toCharArray();
    StateDp ends = StateDp.over(Axis.below(a.length), Axis.below(b.length)).sweep();
    StateTable.OfLong lengths = ends.longs((at, i, j) -> {
      int both = (int) at.valueOr(i - 1, j - 1, 0) + (a[i] == b[j] ? 1 : 0);
      return max(max(both, (int) at.valueOr(i - 1, j, 0)), (int) at.valueOr(i, j - 1, 0));
    });
    return lengths.get(first.length(), second.length());
  }
}
