package dev.solvekit.dp.states;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.order.DepthFirst;
import java.lang.invoke.MethodHandles;

/** What {@link PullLoop} and each of its copies do: all that calls a recurrence that pulls. */
abstract class PullCalls extends OptionReader {
  /** Unused by a sweep. */
  final DepthFirst memo;

  PullCalls(StateProblem problem, DepthFirst memo) {
    super(problem);
    this.memo = memo;
  }

  /** Returns a loop of the class that all recurrences share. */
  static PullCalls shared(StateProblem problem) {
    return Copies.ALL.shared().newLoop(problem, StateStore.NO_MEMO);
  }

  /** Returns a loop of the copy for the class of {@code key}. */
  static PullCalls copyFor(Object key, StateProblem problem, DepthFirst memo) {
    Object swept = problem.isSwept() ? problem.order() : null;
    return Copies.ALL.ownFor(key, swept).newLoop(problem, memo);
  }

  abstract PullCalls newLoop(StateProblem problem, DepthFirst memo);

  /** Works out so many states into the window, from the one in hand. */
  abstract void sweep(int states);

  /** The same for states that are all in one row, and at neither end of it. */
  abstract void sweepInner(int states);

  /** Works out into the memo a state that has no value, and all that it reads. */
  abstract void memoize(int root);

  /** Has the recurrence offer its options at the state that {@code at} stands on. */
  abstract void offer(DpView.Options at, int first, int second, int last);

  /** A class of its own, as a superclass must not make its subclass while it is being loaded. */
  private static final class Copies {
    static final LoopCopies<PullCalls> ALL =
        new LoopCopies<>(MethodHandles.lookup(), PullCalls.class, new PullLoop());
  }
}
