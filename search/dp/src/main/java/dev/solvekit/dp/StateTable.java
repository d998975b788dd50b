package dev.solvekit.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.dp.states.StateFolds;
import dev.solvekit.dp.states.StateRange;
import dev.solvekit.dp.states.StateStore;
import java.util.List;
import java.util.function.LongFunction;

/**
 * The values of a {@link StateDp}'s states, worked out as queries need them. A state is named by
 * one number for each axis, in the axes' order.
 *
 * <pre>{@code
 * Axis n = Axis.between(0, 10);
 * StateTable.OfLong pascal = StateDp.over(n, Axis.between(0, 10))
 *     .sweep()
 *     .longs((at, i, k) -> k == 0 ? 1 : at.valueOr(i - 1, k - 1, 0) + at.valueOr(i - 1, k, 0));
 * long pairs = pascal.get(10, 2); // 45
 * long subsets = pascal.where(n, 10).sum(); // 1024
 * }</pre>
 *
 * <p>A value takes eight bytes. A memoized table allocates them all at its first query. A sweep
 * keeps the latest; asked for one that it has dropped, it runs once more and keeps all. A query
 * that stops or throws leaves the table usable. One without a budget throws
 * {@link StoppedException} if the thread is interrupted, or the heap is too small. A recurrence may
 * read other tables, but not its own. Not thread-safe.
 *
 * @param <T> the value of a state
 */
public sealed class StateTable<T> permits StateTable.OfLong, StateTable.OfDouble, OptionTable {
  final StateStore store;
  final StateRange range;
  private final LongFunction<T> valueOf;

  StateTable(StateRange range, LongFunction<T> valueOf) {
    this.store = range.store;
    this.range = range;
    this.valueOf = valueOf;
  }

  @SuppressWarnings("unchecked") // Only the recurrence's results are kept.
  static <T> StateTable<T> ofObjects(StateStore store) {
    return new StateTable<>(StateRange.all(store), bits -> (T) store.objectOf(bits));
  }

  /** Returns the value of {@code state}. */
  public final T get(int... state) {
    long rank = store.problem.order().rank(state);
    return store.isKnown(rank)
        ? valueOf.apply(store.bitsAt(rank))
        : get(Budget.unlimited(), state).orElseThrow();
  }

  /** Returns the value of {@code state}, unless the budget runs out first. */
  public final Outcome<T> get(Budget budget, int... state) {
    long rank = store.problem.order().rank(state);
    return store.query(budget, meter -> Outcome.solved(valueOf.apply(store.solve(rank, meter))));
  }

  final Outcome<DpEntry<List<Integer>, T>> extreme(boolean isGreatest, Budget budget) {
    return store.query(budget, meter -> {
      StateRange.Found found = range.extreme(isGreatest, meter);
      return Outcome.solved(
          new DpEntry<>(store.problem.order().stateAt(found.rank()), valueOf.apply(found.bits())));
    });
  }

  /** A table of {@code long}s. */
  public static final class OfLong extends StateTable<Long> {
    OfLong(StateStore store) {
      this(StateRange.all(store));
    }

    OfLong(StateRange range) {
      super(range, range::shown);
    }

    /** Returns a view whose queries over all states take only those with this value on an axis. */
    public OfLong where(Axis axis, int value) {
      return where(axis, value, value);
    }

    /** Returns such a view for the values from {@code min} to {@code max}, both included. */
    public OfLong where(Axis axis, int min, int max) {
      return new OfLong(range.where(axis, min, max));
    }

    /** Returns the greatest value, at the first state that has it. */
    public DpEntry<List<Integer>, Long> greatest() {
      return greatest(Budget.unlimited()).orElseThrow();
    }

    /** Returns the greatest value, unless the budget runs out first. */
    public Outcome<DpEntry<List<Integer>, Long>> greatest(Budget budget) {
      return extreme(/* isGreatest= */ true, budget);
    }

    /** Returns the least value, at the first state that has it. */
    public DpEntry<List<Integer>, Long> least() {
      return least(Budget.unlimited()).orElseThrow();
    }

    /** Returns the least value, unless the budget runs out first. */
    public Outcome<DpEntry<List<Integer>, Long>> least(Budget budget) {
      return extreme(/* isGreatest= */ false, budget);
    }

    /**
     * Returns the sum of all values, which is modular if the table is.
     *
     * @throws ArithmeticException if it is not, and the sum does not fit a {@code long}
     */
    public long sum() {
      return sum(Budget.unlimited()).orElseThrow();
    }

    /** Returns the sum of all values, unless the budget runs out first. */
    public Outcome<Long> sum(Budget budget) {
      return store.query(budget, meter -> Outcome.solved(StateFolds.sum(range, meter)));
    }

    /**
     * Returns the values as a grid, with the least of each of the two axes first. Any other axis
     * must have been narrowed to one value by {@link #where}.
     *
     * @throws ArithmeticException if a value does not fit an {@code int}
     */
    public IntGrid toGrid(Axis rows, Axis columns) {
      return toGrid(rows, columns, Budget.unlimited()).orElseThrow();
    }

    /** Returns the values as a grid, unless the budget runs out first. */
    public Outcome<IntGrid> toGrid(Axis rows, Axis columns, Budget budget) {
      return store.query(
          budget, meter -> Outcome.solved(StateFolds.grid(range, rows, columns, meter)));
    }
  }

  /** A table of {@code double}s, which are ordered as by {@link Double#compare}. */
  public static final class OfDouble extends StateTable<Double> {
    OfDouble(StateStore store) {
      this(StateRange.all(store));
    }

    private OfDouble(StateRange range) {
      super(range, Double::longBitsToDouble);
    }

    /** Returns a view whose queries over all states take only those with this value on an axis. */
    public OfDouble where(Axis axis, int value) {
      return where(axis, value, value);
    }

    /** Returns such a view for the values from {@code min} to {@code max}, both included. */
    public OfDouble where(Axis axis, int min, int max) {
      return new OfDouble(range.where(axis, min, max));
    }

    /** Returns the greatest value, at the first state that has it. */
    public DpEntry<List<Integer>, Double> greatest() {
      return greatest(Budget.unlimited()).orElseThrow();
    }

    /** Returns the greatest value, unless the budget runs out first. */
    public Outcome<DpEntry<List<Integer>, Double>> greatest(Budget budget) {
      return extreme(/* isGreatest= */ true, budget);
    }

    /** Returns the least value, at the first state that has it. */
    public DpEntry<List<Integer>, Double> least() {
      return least(Budget.unlimited()).orElseThrow();
    }

    /** Returns the least value, unless the budget runs out first. */
    public Outcome<DpEntry<List<Integer>, Double>> least(Budget budget) {
      return extreme(/* isGreatest= */ false, budget);
    }

    /** Returns the sum of all values. */
    public double sum() {
      return sum(Budget.unlimited()).orElseThrow();
    }

    /** Returns the sum of all values, unless the budget runs out first. */
    public Outcome<Double> sum(Budget budget) {
      return store.query(budget, meter -> Outcome.solved(StateFolds.doubleSum(range, meter)));
    }
  }
}
