package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.core.internal.Meter;

/**
 * Bounds the cost of what a stopped walk has left. A depth-first walk knows nothing about the
 * choices that it has not tried, so while its root has one, it has proved only the root's cost.
 *
 * <p>Every solution that is left is within a <i>horizon</i> of some depth, or lies under a state
 * there. So the least cost of those solutions and states is a bound. The horizon moves down a level
 * at a time, as in iterative deepening, until the tries that were allowed are used up.
 */
final class LookAhead {
  private static final int MAX_HORIZON = 64;

  private final Backtrackable<?> state;
  private final int rootChoices;

  /** The way to the first state that is left. All before it in tree order has been explored. */
  private final int[] resumePath;

  private long triesLeft;
  private long proved = Long.MIN_VALUE;
  private long least;
  private boolean hasMetHorizon;

  /** The {@code state} stands at the root of the walk's subtree. */
  LookAhead(Backtrackable<?> state, int rootChoices, int[] resumePath, long tries) {
    this.state = state;
    this.rootChoices = rootChoices;
    this.resumePath = resumePath;
    this.triesLeft = tries;
  }

  /** Returns at most the cost of any solution that is left. It leaves the state anywhere. */
  long bound() {
    Meter.stopReasonOf(this::deepen); // A state of ours may look at the budget, and stop again.
    return proved;
  }

  private void deepen() {
    hasMetHorizon = true;
    for (int horizon = 1; horizon <= MAX_HORIZON && hasMetHorizon; horizon++) {
      least = Long.MAX_VALUE;
      hasMetHorizon = false;
      if (!tryEach(rootChoices, 0, horizon, /* isOnPath= */ true)) {
        return;
      }
      proved = Math.max(proved, least);
    }
  }

  /** Lowers {@link #least} to the costs under this state. Returns false if the tries run out. */
  private boolean tryEach(int choices, int depth, int horizon, boolean isOnPath) {
    int first = isOnPath && depth < resumePath.length ? resumePath[depth] : 0;
    for (int choice = first; choice < choices; choice++) {
      if (triesLeft-- <= 0) {
        return false;
      }
      if (!state.choose(choice)) {
        continue;
      }
      long cost = state.cost();
      if (cost < least) {
        if (state.isSolved()) {
          least = cost;
        } else if (depth + 1 == horizon) {
          least = cost;
          hasMetHorizon = true;
        } else if (!tryEach(state.choices(), depth + 1, horizon, isOnPath && choice == first)) {
          return false;
        }
      }
      state.undo(choice);
    }
    return true;
  }
}
