package dev.solvekit.examples.recipes;

import dev.solvekit.backtracking.Choices;

/**
 * One operator goes into each gap between the {@code numbers} (one or more, of any sign), which
 * keep their order. There are {@code plus} additions, {@code minus} subtractions and {@code times}
 * multiplications, together as many as there are gaps. The expression is worked out from left to
 * right, without precedence, in {@code long} arithmetic that wraps around. Returns the greatest
 * result, which may be negative.
 */
public final class Operators {
  private Operators() {}

  public static long solve(int[] numbers, int plus, int minus, int times) {
    return Choices.multisetPermutations(plus, minus, times)
        .carrying(numbers[0], (value, at) -> switch (at.last()) {
          case 0 -> value + numbers[at.size()];
          case 1 -> value - numbers[at.size()];
          default -> value * numbers[at.size()];
        })
        .maximize(at -> at.value())
        .orElseThrow()
        .score();
  }
}
