package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;

/**
 * A state that learns from its dead ends and starts over with what it has learnt. Its tree is a
 * series of <i>runs</i>, which share no solution. Each depends on all before it, so one thread
 * walks them in order. Only the last, which is never cut off, is split into subtrees.
 */
public interface RestartingState<T> extends Backtrackable<T>, SelfPruningState {
  /** Ends this instance's tree before the last run. */
  void omitLastRun();

  /** Returns whether the walk has ended with the last run still to do. */
  boolean hasOmittedLastRun();

  /** Turns this new instance into the root of the run that {@code earlier} omitted. */
  void takeOverLastRun(RestartingState<?> earlier);

  /**
   * Returns whether the choices here lead every instance to the same states. Below the last such
   * state, the order of the solutions depends only on the way there and on the costs wanted.
   */
  boolean canSplit();
}
