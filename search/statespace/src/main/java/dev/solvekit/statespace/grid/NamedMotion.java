package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.LoopCopies;
import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * The names and the rule of {@link Motion#named}.
 *
 * @param <N> the name of a move
 */
record NamedMotion<N>(List<N> names, Motion.NamedRule<? super N> rule, Loop loop) {
  /** Offers the move of each name. {@code firstName} is the first's place among the body's. */
  interface Loop {
    <N> void offer(NamedMotion<N> motion, Draft draft, Body body, int firstName);
  }

  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new NamedMotionLoop());

  NamedMotion(List<N> names, Motion.NamedRule<? super N> rule) {
    this(names, rule, LOOPS.ownFor(rule));
  }
}
