package dev.solvekit.dp;

import dev.solvekit.dp.order.Chains;
import dev.solvekit.dp.states.OptionTracer;
import dev.solvekit.dp.states.StateOrder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An optimum, and the choices behind it. Its value is the sum of each choice's {@code sign() *
 * cost()}. Immutable.
 */
public final class DpPlan {
  private final long value;
  private final List<Choice> choices;

  DpPlan(long value, List<OptionTracer.Taken> taken, StateOrder order) {
    this.value = value;
    this.choices = taken.stream().map(option -> new Choice(option, order)).toList();
  }

  /** Returns the optimum. */
  public long value() {
    return value;
  }

  /**
   * Returns the choices, from the state that was asked for to a base case. After an option that
   * names several states come all the choices of the first, then those of the second, and so on.
   */
  public List<Choice> choices() {
    return choices;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DpPlan plan && choices.equals(plan.choices);
  }

  @Override
  public int hashCode() {
    return choices.hashCode();
  }

  @Override
  public String toString() {
    return value + " by " + Chains.abridged(choices, Choice::toString);
  }

  /** The option that was taken at a state. Immutable. */
  public static final class Choice {
    private final List<Integer> state;
    private final int label;
    private final long cost;
    private final int sign;

    private Choice(OptionTracer.Taken taken, StateOrder order) {
      this.state = order.stateAt(taken.rank());
      this.label = taken.label();
      this.cost = taken.cost();
      this.sign = taken.sign();
    }

    /** Returns the state, as one number for each axis. */
    public List<Integer> state() {
      return state;
    }

    /** Returns the option's label, or else its place among the state's options, from 0. */
    public int label() {
      return label;
    }

    /** Returns the option's own cost, without the states that it names. */
    public long cost() {
      return cost;
    }

    /** Returns 1, or -1 after an odd number of {@code minus}: in a game, for the other player. */
    public int sign() {
      return sign;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Choice that
          && state.equals(that.state)
          && label == that.label
          && cost == that.cost
          && sign == that.sign;
    }

    @Override
    public int hashCode() {
      return Objects.hash(state, label, cost, sign);
    }

    @Override
    public String toString() {
      return "option " + label + " at " + StateOrder.format(state);
    }
  }
}
