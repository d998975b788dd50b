package dev.solvekit.dp;

/**
 * How a state's value follows from the values that its steps lead to. The engine asks once for each
 * state that is needed, and never recurses.
 *
 * <pre>{@code
 * // The side of the largest square of ones whose bottom right corner is each cell.
 * DpTable.OfLong sides = GridDp.over(IntGrid.parse("0 1 1\n1 1 1"))
 *     .steps(List.of(Offset.of(-1, 0), Offset.of(0, -1), Offset.of(-1, -1)))
 *     .longs(at -> at.gridValue() == 0
 *         ? 0
 *         : 1 + Math.min(at.afterOr(0, 0), Math.min(at.afterOr(1, 0), at.afterOr(2, 0))));
 * }</pre>
 *
 * <p>A recurrence may read other tables, but not the one that it fills.
 *
 * @param <T> the value of a state, never null
 */
@FunctionalInterface
public interface Recurrence<T> {
  /** Returns the value of the state {@code at}. */
  T valueOf(DpState.OfObject<T> at);

  /** A recurrence over {@code long}, which runs without allocation. */
  @FunctionalInterface
  interface OfLong {
    /** Returns the value of the state {@code at}. */
    long valueOf(DpState.OfLong at);
  }

  /** A recurrence over {@code double}, which runs without allocation. */
  @FunctionalInterface
  interface OfDouble {
    /** Returns the value of the state {@code at}. */
    double valueOf(DpState.OfDouble at);
  }
}
