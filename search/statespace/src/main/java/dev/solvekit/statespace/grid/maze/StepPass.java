package dev.solvekit.statespace.grid.maze;

import dev.solvekit.statespace.dense.MoveBatch;

/**
 * One rule of a maze, as a pass over a batch of moves: it adds some, refuses some, sends them to
 * other layers or fills in their costs. A pass is a short loop with at most one of the user's
 * functions in it, so rules combine freely and each is compiled on its own.
 */
@FunctionalInterface
public interface StepPass {
  void run(MoveBatch batch, MazeRules rules);
}
