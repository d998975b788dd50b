package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.OptionTable;
import dev.solvekit.dp.StateDp;

/**
 * A subsequence of a string is what remains after deleting any of its characters, or none. Returns
 * the length of the longest string that is a subsequence of both {@code first} and {@code second},
 * which hold the letters 'a' to 'z' and may be empty.
 */
public final class CommonSubsequence {
  private CommonSubsequence() {}

  public static long solve(String first, String second) {
    StateDp ends = StateDp.over(Axis.between(0, first.length()), Axis.between(0, second.length()));
    OptionTable lengths = ends.sweep().maximize((at, i, j) -> {
      if (i == 0 || j == 0) {
        at.option(0);
      } else {
        at.option(first.charAt(i - 1) == second.charAt(j - 1) ? 1 : 0).plus(i - 1, j - 1);
        at.option(0).plus(i - 1, j);
        at.option(0).plus(i, j - 1);
      }
    });
    return lengths.get(first.length(), second.length()).orElseThrow();
  }
}
