package dev.solvekit.dp.states;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpView;
import java.lang.invoke.MethodHandles;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The view of a recurrence that pushes, and what {@link PushLoop} and each of its copies do. */
abstract class StateWriter extends StateCursor implements DpView.Next {
  /** While this is set, a move only tells it its distance. */
  @Nullable
  LongConsumer explorer;

  StateWriter(StateProblem problem) {
    super(problem);
  }

  /** Returns a writer of the class that all recurrences share. */
  static StateWriter shared(StateProblem problem) {
    return Copies.ALL.shared().newWriter(problem);
  }

  /** Returns a writer of the copy for the class of {@code key}. */
  static StateWriter copyFor(Object key, StateProblem problem) {
    Object swept = problem.isSwept() ? problem.order() : null;
    return Copies.ALL.ownFor(key, swept).newWriter(problem);
  }

  abstract StateWriter newWriter(StateProblem problem);

  /** Passes on the totals of so many states, from the one in hand. */
  abstract void sweep(int states);

  /**
   * Calls the recurrence for the state in hand, whose total has these bits. It is given itself as
   * {@code next}, so that compiled by itself it does not know that view's class.
   */
  abstract void pass(DpView.Next next, long total);

  /** Adds to the state at a distance, and forgets the factor. */
  abstract void addAt(long distance);

  abstract void forgetFactor();

  @Override
  public final void add(int a) {
    if (contains(a)) {
      addAt(distanceTo(a));
    } else {
      forgetFactor();
    }
  }

  @Override
  public final void add(int a, int b) {
    if (contains(a, b)) {
      addAt(distanceTo(a, b));
    } else {
      forgetFactor();
    }
  }

  @Override
  public final void add(int a, int b, int c) {
    if (contains(a, b, c)) {
      addAt(distanceTo(a, b, c));
    } else {
      forgetFactor();
    }
  }

  @Override
  public final void add(int a, int b, int c, int d) {
    if (contains(a, b, c, d)) {
      addAt(distanceTo(a, b, c, d));
    } else {
      forgetFactor();
    }
  }

  @Override
  public final void add(int... state) {
    if (contains(state)) {
      addAt(distanceTo(state));
    } else {
      forgetFactor();
    }
  }

  /** A class of its own, as a superclass must not make its subclass while it is being loaded. */
  private static final class Copies {
    static final LoopCopies<StateWriter> ALL =
        new LoopCopies<>(MethodHandles.lookup(), StateWriter.class, new PushLoop());
  }
}
