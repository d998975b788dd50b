package dev.solvekit.backtracking.tree;

import java.util.function.LongSupplier;

/** A state that makes its own use of the incumbent's cost, in branch and bound. */
public interface SelfPruningState {
  /** Says where to ask for the highest cost that is still wanted. */
  void pruneAbove(LongSupplier maxCost);
}
