package dev.solvekit.dp;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.states.OptionTracer;
import dev.solvekit.dp.states.StateProblem.Kind;
import dev.solvekit.dp.states.StateRange;
import dev.solvekit.dp.states.StateStore;
import java.util.OptionalLong;

/**
 * The best option of each state; a state's value is empty if it has none.
 *
 * <pre>{@code
 * OptionTable coins = StateDp.over(Axis.between(0, 100)).minimize((at, amount) -> {
 *   if (amount == 0) {
 *     at.option(0);
 *   }
 *   for (int coin : new int[] {4, 7}) {
 *     at.option(1).label(coin).plus(amount - coin);
 *   }
 * });
 * long fewest = coins.get(15).orElse(-1); // 3
 * int firstCoin = coins.plan(15).orElseThrow().choices().get(0).label(); // 4
 * }</pre>
 *
 * <p>Among equal options, the one that was offered first is taken. Costs and values lie from
 * -2<sup>60</sup> to below 2<sup>60</sup>; a query that meets another throws
 * {@link ArithmeticException}. Not thread-safe.
 */
public final class OptionTable extends StateTable<OptionalLong> {
  OptionTable(StateStore store) {
    this(StateRange.all(store), store.problem.noOption());
  }

  private OptionTable(StateRange range, long none) {
    super(range, bits -> bits == none ? OptionalLong.empty() : OptionalLong.of(bits));
  }

  /** Returns a view whose queries over all states take only those with this value on an axis. */
  public OptionTable where(Axis axis, int value) {
    return where(axis, value, value);
  }

  /** Returns such a view for the values from {@code min} to {@code max}, both included. */
  public OptionTable where(Axis axis, int min, int max) {
    return new OptionTable(range.where(axis, min, max), store.problem.noOption());
  }

  /** Returns a view of the values, in which a state without an option has the {@code fallback}. */
  public StateTable.OfLong orElse(long fallback) {
    return new StateTable.OfLong(range.orElse(fallback));
  }

  /**
   * Returns the choices behind the value of {@code state}; it is impossible if it has none. A sweep
   * keeps its whole table for this, and runs again if it has not so far.
   */
  public Outcome<DpPlan> plan(int... state) {
    return plan(Budget.unlimited(), state);
  }

  /** Returns the choices behind the value of {@code state}, unless the budget runs out first. */
  public Outcome<DpPlan> plan(Budget budget, int... state) {
    long rank = store.problem.order().rank(state);
    return store.query(budget, meter -> {
      store.keepAll();
      return planAt(rank, meter);
    });
  }

  /** Returns the plan of the state with the best value; among equals, of the first. */
  public Outcome<DpPlan> best() {
    return best(Budget.unlimited());
  }

  /** Returns the plan of the state with the best value, unless the budget runs out first. */
  public Outcome<DpPlan> best(Budget budget) {
    return store.query(budget, meter -> {
      store.keepAll();
      return planAt(range.extreme(store.problem.kind() == Kind.GREATEST, meter).rank(), meter);
    });
  }

  private Outcome<DpPlan> planAt(long rank, Meter meter) {
    long value = store.solve(rank, meter);
    return value == store.problem.noOption()
        ? Outcome.impossible()
        : Outcome.solved(
            new DpPlan(value, OptionTracer.trace(store, rank, meter), store.problem.order()));
  }
}
