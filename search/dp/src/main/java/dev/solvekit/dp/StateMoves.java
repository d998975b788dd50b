package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Streams;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.states.StateProblem;
import dev.solvekit.dp.states.StateProblem.Kind;
import dev.solvekit.dp.states.StateStore;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recurrence that pushes: each start has a total of 1, and each state adds its total to those
 * that its moves lead to.
 *
 * <pre>{@code
 * // The chance that the running total of a die is ever exactly 10.
 * double chance = StateDp.over(Axis.between(0, 10))
 *     .sweep()
 *     .moves((next, total) -> {
 *       for (int pips = 1; pips <= 6; pips++) {
 *         next.addTimes(1.0 / 6, total + pips);
 *       }
 *     })
 *     .from(0)
 *     .probabilities()
 *     .get(10);
 * }</pre>
 *
 * <p>A state that no start reaches has the total 0, and the recurrence is not asked about it.
 * Without a sweep, a table's first query works out all that the starts reach, at three nodes each.
 * Immutable and thread-safe.
 */
public final class StateMoves {
  private final StateProblem moves;
  private final long @Nullable [] starts;

  StateMoves(StateProblem moves) {
    this(moves, null);
  }

  private StateMoves(StateProblem moves, long @Nullable [] starts) {
    this.moves = moves;
    this.starts = starts;
  }

  /** Returns these moves with their start, which has one number for each axis. */
  public StateMoves from(int... state) {
    return fromAll(List.of(state));
  }

  /** Returns these moves with any number of starts. One that is listed twice has a total of 2. */
  public StateMoves fromAll(Iterable<int[]> states) {
    return new StateMoves(
        moves, Streams.stream(states).mapToLong(moves.order()::rank).toArray());
  }

  /**
   * Returns the table of the number of ways to reach each state. A query throws
   * {@link ArithmeticException} if a count on its way does not fit a {@code long}.
   */
  public StateTable.OfLong counts() {
    return new StateTable.OfLong(store(Kind.LONGS, null));
  }

  /** Returns the table of the number of ways, modulo any positive {@code modulus}. */
  public StateTable.OfLong countsModulo(long modulus) {
    return new StateTable.OfLong(store(Kind.LONGS, Modulus.of(modulus, Long.MAX_VALUE)));
  }

  /** Returns the table of the number of ways, however large. */
  public StateTable<BigInteger> exactCounts() {
    return StateTable.ofObjects(store(Kind.OBJECTS, null));
  }

  /** Returns the table of the totals as {@code double}s, for moves that have probabilities. */
  public StateTable.OfDouble probabilities() {
    return new StateTable.OfDouble(store(Kind.DOUBLES, null));
  }

  private StateStore store(Kind kind, @Nullable Modulus modulus) {
    checkState(starts != null, "moves need a start: call from()");
    StateProblem problem = new StateProblem(
        moves.order(), moves.isSwept(), kind, moves.callback(), moves.parameters(), modulus);
    return StateStore.pushing(problem, starts, StateCycleException::new);
  }
}
