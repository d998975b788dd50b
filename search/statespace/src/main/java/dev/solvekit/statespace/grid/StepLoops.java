package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.grid.maze.MazeRules;
import dev.solvekit.statespace.grid.maze.StepPass;
import java.lang.invoke.MethodHandles;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * The passes that call a user's function for each move of a batch. Each class of function has its
 * own copy of {@link StepLoop}, in which it is inlined.
 */
interface StepLoops {
  LoopCopies<StepLoops> COPIES =
      new LoopCopies<>(MethodHandles.lookup(), StepLoops.class, new StepLoop());

  static StepPass layers(int count, ToIntFunction<MazeStep> next) {
    StepLoops loop = COPIES.ownFor(next);
    return (batch, rules) -> loop.changeLayers(count, next, batch, rules);
  }

  static StepPass filter(Predicate<MazeStep> rule) {
    StepLoops loop = COPIES.ownFor(rule);
    return (batch, rules) -> loop.refuseUnless(rule, batch, rules);
  }

  static StepPass costs(ToLongFunction<MazeStep> cost) {
    StepLoops loop = COPIES.ownFor(cost);
    return (batch, rules) -> loop.fillCosts(cost, batch, rules);
  }

  /** Sends each move to its layer, and refuses it if there is no such layer. */
  void changeLayers(int count, ToIntFunction<MazeStep> next, MoveBatch batch, MazeRules rules);

  void refuseUnless(Predicate<MazeStep> rule, MoveBatch batch, MazeRules rules);

  void fillCosts(ToLongFunction<MazeStep> cost, MoveBatch batch, MazeRules rules);
}
