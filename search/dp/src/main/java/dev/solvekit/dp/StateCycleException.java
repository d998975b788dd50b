package dev.solvekit.dp;

import dev.solvekit.dp.order.Chains;
import dev.solvekit.dp.states.StateOrder;
import java.util.List;

/** A recurrence leads in a circle, so a value would depend on itself. */
public final class StateCycleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // The JDK's immutable lists are serializable.
  private final List<List<Integer>> states;

  StateCycleException(List<List<Integer>> states) {
    super("the recurrence leads in a cycle: " + Chains.abridged(states, StateOrder::format) + " -> "
        + StateOrder.format(states.get(0)));
    this.states = states;
  }

  /** Returns the cycle: each state reads, or adds to, the next, and the last the first. */
  public List<List<Integer>> states() {
    return states;
  }
}
