package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.dense.Divisor;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.grid.maze.MazeRules;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * The loops of {@link StepLoops}. They are as plain as they can be, with no branch and no move
 * changing its place, as only then does the JIT lift all checks and loads out of them. Once a
 * function is inlined, the view is not allocated.
 */
final class StepLoop implements StepLoops {
  @Override
  public void changeLayers(
      int count, ToIntFunction<MazeStep> next, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    Divisor cells = rules.moves.cellCount;
    int[] targets = batch.targets;
    int refused = batch.refused();
    for (int move = 0, end = batch.size; move < end; move++) {
      int from = cells.quotient(targets[move]);
      int cell = targets[move] - from * cells.value;
      int layer = next.applyAsInt(step.moveTo(move, from, cell));
      int isOutside = (layer | (count - 1 - layer)) >> 31;
      targets[move] = ((layer * cells.value + cell) & ~isOutside) | (refused & isOutside);
    }
  }

  @Override
  public void refuseUnless(Predicate<MazeStep> rule, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    int[] targets = batch.targets;
    int refused = batch.refused();
    for (int move = 0, end = batch.size; move < end; move++) {
      int target = targets[move];
      targets[move] = rule.test(step.moveTo(move)) ? target : refused;
    }
  }

  @Override
  public void fillCosts(ToLongFunction<MazeStep> cost, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    for (int move = 0, end = batch.size; move < end; move++) {
      long amount = cost.applyAsLong(step.moveTo(move));
      if (amount < 0) {
        throw new IllegalArgumentException("negative cost of " + step + ": " + amount);
      }
      batch.costs[move] = amount;
    }
  }
}
