package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.LoopCopies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The names and the rule of {@link Motion#named}. Once it has been used for a while it takes a copy
 * of {@link NameLoop} of its own, in which the JIT can inline the rule. Thread-safe: a race on that
 * only delays the copy.
 *
 * @param <N> the name of a move
 */
final class NamedMotion<N> {
  /**
   * Offers the move of each name for one body. {@code firstName} is the first's place among the
   * body's names.
   */
  interface Loop {
    <N> void offer(NamedMotion<N> motion, Draft draft, Body body, int firstName);
  }

  private static final int USES_FOR_OWN_LOOP = 1 << 14;
  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new NameLoop());

  final List<N> names;
  final Motion.NamedRule<? super N> rule;
  private volatile Loop loop = LOOPS.shared();
  private int uses;

  NamedMotion(Collection<N> names, Motion.NamedRule<? super N> rule) {
    this.names = new ArrayList<>(List.copyOf(names));
    this.rule = requireNonNull(rule);
  }

  void offer(Draft draft, Body body, int firstName) {
    if (uses < USES_FOR_OWN_LOOP && ++uses == USES_FOR_OWN_LOOP) {
      loop = LOOPS.ownFor(rule);
    }
    loop.offer(this, draft, body, firstName);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NamedMotion<?> motion
        && names.equals(motion.names)
        && rule.equals(motion.rule);
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, rule);
  }
}
