package dev.solvekit.examples.recipes;

import dev.solvekit.statespace.IntSpace;

/**
 * A move subtracts 1, adds 1 or doubles, and must give a number from 0 to {@code limit}. How many
 * shortest sequences of moves lead from one number to another, modulo 1,000,000,007?
 */
public final class NumberLine {
  private NumberLine() {}

  public static long solve(int from, int to, int limit) {
    IntSpace numbers = IntSpace.between(0, limit, (n, next) -> {
      next.add(n - 1);
      next.add(n + 1);
      next.add(2 * n);
    });
    return numbers
        .clipped()
        .from(from)
        .toState(to)
        .countShortestModulo(1_000_000_007)
        .orElseThrow();
  }
}
