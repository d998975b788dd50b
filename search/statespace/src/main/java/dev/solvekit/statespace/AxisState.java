package dev.solvekit.statespace;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One state of an {@link AxisSpace}: a number on each of its axes. Immutable. */
public final class AxisState {
  final Ranking ranking;
  final int rank;

  AxisState(Ranking ranking, int rank) {
    this.ranking = ranking;
    this.rank = rank;
  }

  /** Returns this state's number on {@code axis}, which must be one of the space's. */
  public int get(Axis axis) {
    return ranking.valueAt(rank, ranking.placeOf(axis));
  }

  /** Two states are equal if they have the same axes, in the same order, and the same numbers. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AxisState state
        && rank == state.rank
        && ranking.axes().equals(state.ranking.axes());
  }

  @Override
  public int hashCode() {
    return rank;
  }

  /** Returns the numbers in the axes' order, as in {@code (3, 0, 2)}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (int place = 0; place < ranking.axes().size(); place++) {
      text.add(Integer.toString(ranking.valueAt(rank, place)));
    }
    return text.toString();
  }
}
