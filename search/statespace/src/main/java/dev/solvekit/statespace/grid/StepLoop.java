package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.PackedMove;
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
    int cells = rules.moves.cellCount.value;
    long[] moves = batch.moves;
    int refused = batch.refused();
    for (int move = 0, end = batch.size; move < end; move++) {
      long packed = moves[move];
      int layer = next.applyAsInt(step.inOwnLayer(packed));
      int target = PackedMove.target(packed) + (layer - step.layer()) * cells;
      moves[move] =
          PackedMove.withTarget(packed, (layer | (count - 1 - layer)) >= 0 ? target : refused);
    }
  }

  @Override
  public void refuseUnless(Predicate<MazeStep> rule, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    long[] moves = batch.moves;
    int refused = batch.refused();
    for (int move = 0, end = batch.size; move < end; move++) {
      long packed = moves[move];
      moves[move] = rule.test(step.inAnyLayer(packed)) ? packed : PackedMove.of(0, refused, 0);
    }
  }

  @Override
  public void fillCosts(ToLongFunction<MazeStep> cost, MoveBatch batch, MazeRules rules) {
    MazeStep step = new MazeStep(batch, rules);
    for (int move = 0, end = batch.size; move < end; move++) {
      long amount = cost.applyAsLong(step.inAnyLayer(batch.moves[move]));
      if (amount < 0) {
        throw new IllegalArgumentException("negative cost of " + step + ": " + amount);
      }
      batch.costs[move] = amount;
    }
  }
}
