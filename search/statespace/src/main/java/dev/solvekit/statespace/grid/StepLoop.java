package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.grid.maze.MazeRules;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * The loops of {@link StepLoops}. A move that is dropped is overwritten by the next, so they have
 * no branch of their own on what a function says. Once that is inlined, the view is not allocated.
 */
final class StepLoop implements StepLoops {
  @Override
  public void changeLayers(
      int count, ToIntFunction<MazeStep> next, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    int kept = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      int layer = next.applyAsInt(step.moveTo(move));
      batch.targets[kept] = layer * rules.moves.cellCount.value + step.toIndex();
      batch.sources[kept] = batch.sources[move];
      batch.labels[kept] = batch.labels[move];
      kept += ~(layer | (count - 1 - layer)) >>> 31;
    }
    batch.size = kept;
  }

  @Override
  public void keep(Predicate<MazeStep> rule, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    int kept = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      boolean isAllowed = rule.test(step.moveTo(move));
      batch.targets[kept] = batch.targets[move];
      batch.sources[kept] = batch.sources[move];
      batch.labels[kept] = batch.labels[move];
      kept += isAllowed ? 1 : 0;
    }
    batch.size = kept;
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
