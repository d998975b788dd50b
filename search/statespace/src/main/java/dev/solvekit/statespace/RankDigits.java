package dev.solvekit.statespace;

import dev.solvekit.core.internal.Ranking;
import dev.solvekit.statespace.dense.Divisor;
import java.util.Arrays;

/** Takes ranks apart with no division. A digit is a value less the least of its axis. Immutable. */
final class RankDigits {
  /** The number of all states, and then the stride of each axis. */
  private final Divisor[] spans;

  RankDigits(Ranking ranking) {
    spans = new Divisor[ranking.axes().size() + 1];
    Arrays.setAll(spans, i -> new Divisor((int) (i == 0 ? ranking.size() : ranking.stride(i - 1))));
  }

  /** Returns by how much the rank grows with the digit at {@code place}. */
  Divisor stride(int place) {
    return spans[place + 1];
  }

  int at(int place, int rank) {
    return stride(place).quotient(spans[place].remainder(rank));
  }
}
