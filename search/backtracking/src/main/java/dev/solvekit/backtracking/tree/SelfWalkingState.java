package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;

/**
 * A state whose nodes take less time than the calls of a {@link DepthFirstWalk} would, and which
 * therefore walks a subtree in a loop of its own. Its {@code choose} and {@code undo} only lead a
 * thread to a subtree, and serve a {@link LookAhead}.
 */
public interface SelfWalkingState<T> extends Backtrackable<T>, SelfPruningState {
  /** Makes the current state the root of the subtree to walk. */
  void startHere();

  /**
   * Moves on by {@code count} solutions, paying for each node. Returns false, back at the subtree's
   * root, if it has fewer.
   */
  boolean advance(long count);

  /** Returns how many solutions it has come to in all subtrees, also after a stop. */
  long solutionsMet();

  /** Returns whether a {@link LookAhead} can prove anything that is reported. */
  boolean hasLowerBounds();

  /** Returns the choices from the subtree's root to the node that a stop has kept it from. */
  int[] resumePath();
}
