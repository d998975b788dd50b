package dev.solvekit.backtracking.sudoku.logic;

import dev.solvekit.backtracking.sudoku.logic.Finding.Link;
import java.util.List;
import java.util.stream.IntStream;

/** What the findings of all chains have in common. */
final class Chains {
  private Chains() {}

  /**
   * Returns the tenths that a proof of so many literals adds to a rating: one for each of 4, 6, 8,
   * 12, 16, 24, 32 and so on that the literals between its two ends exceed.
   */
  static int surcharge(int literals) {
    int tenths = 0;
    while (literals - 2 > (tenths % 2 == 0 ? 4 : 6) << (tenths / 2)) {
      tenths++;
    }
    return tenths;
  }

  /** Returns the candidates that {@code links} join, each once. */
  static int[] candidatesOf(List<Link> links) {
    return links.stream()
        .flatMapToInt(link -> IntStream.of(link.from(), link.to()))
        .distinct()
        .toArray();
  }
}
