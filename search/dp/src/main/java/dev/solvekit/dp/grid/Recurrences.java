package dev.solvekit.dp.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpState;
import dev.solvekit.dp.Recurrence;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The evaluators that ask a user's {@link Recurrence}. */
public final class Recurrences {
  private Recurrences() {}

  /** Keeps a {@code long} for each state. */
  public static final class OfLong extends Evaluator {
    private final Recurrence.OfLong recurrence;
    private final DpState.OfLong view;

    public OfLong(GridCursor at, Recurrence.OfLong recurrence, DpState.OfLong view) {
      super(at);
      this.recurrence = recurrence;
      this.view = view;
    }

    @Override
    long evaluate(GridCalls loop, Meter meter) {
      return loop.ask(recurrence, view);
    }

    @Override
    Object callback() {
      return recurrence;
    }
  }

  /** Keeps the bits of a {@code double} for each state. */
  public static final class OfDouble extends Evaluator {
    private final Recurrence.OfDouble recurrence;
    private final DpState.OfDouble view;

    public OfDouble(GridCursor at, Recurrence.OfDouble recurrence, DpState.OfDouble view) {
      super(at);
      this.recurrence = recurrence;
      this.view = view;
    }

    @Override
    long evaluate(GridCalls loop, Meter meter) {
      return Double.doubleToRawLongBits(loop.ask(recurrence, view));
    }

    @Override
    Object callback() {
      return recurrence;
    }
  }

  /** Keeps an object for each state, beside its 64 bits. */
  public static final class OfObject<T> extends Evaluator {
    /** What each of the user's values is charged. */
    private static final int OBJECT_BYTES = 32;

    private static final Object[] NO_OBJECTS = {};

    private final Recurrence<T> recurrence;
    private final DpState.OfObject<T> view;
    private Object[] objects = NO_OBJECTS;

    public OfObject(
        GridCursor at,
        Recurrence<T> recurrence,
        Function<IntFunction<T>, DpState.OfObject<T>> newView) {
      super(at);
      this.recurrence = recurrence;
      this.view = newView.apply(this::valueOf);
    }

    @SuppressWarnings("unchecked") // Only the recurrence's results are stored.
    public T valueOf(int state) {
      return (T) objects[state];
    }

    @Override
    long evaluate(GridCalls loop, Meter meter) {
      meter.memory().reserve(OBJECT_BYTES);
      T value = recurrence.valueOf(view);
      if (value == null) {
        throw new NullPointerException("the recurrence gave null at " + at.place());
      }
      objects[at.state] = value;
      return 0;
    }

    @Override
    void allocate(Memory memory) {
      objects = memory.allocate(at.stateCount(), Memory.REFERENCE_BYTES, Object[]::new);
    }

    @Override
    boolean dropObjects() {
      objects = NO_OBJECTS;
      return true;
    }
  }
}
