package dev.solvekit.dp.states;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.DpView;
import java.util.function.Function;

/**
 * The view of a recurrence over objects. It runs as one over {@code long}s that say where each
 * object is kept.
 */
final class ObjectRecurrence implements DpView.OfObject<Object> {
  private static final long OUTSIDE = 0;

  private final StateReader at;

  private ObjectRecurrence(StateReader at) {
    this.at = at;
  }

  /** Asks the recurrence about the state in hand, keeps its object, and returns the bits for it. */
  @SuppressWarnings("unchecked") // The callback of objects is a Function.
  static long evaluate(StateReader at) {
    Object value =
        ((Function<DpView.OfObject<Object>, ?>) at.callback).apply(new ObjectRecurrence(at));
    if (value == null) {
      throw new NullPointerException("the recurrence gave null at " + at.cursor.stateAt(at.slot));
    }
    return at.cursor.keep(at.slot, value, at.cursor.meter.memory());
  }

  @Override
  public int get(Axis axis) {
    return at.get(axis);
  }

  @Override
  public Object value(int... state) {
    return at.cursor.objectOf(at.value(state));
  }

  @Override
  public Object valueOr(int a, Object fallback) {
    return objectOr(at.valueOr(a, OUTSIDE), fallback);
  }

  @Override
  public Object valueOr(int a, int b, Object fallback) {
    return objectOr(at.valueOr(a, b, OUTSIDE), fallback);
  }

  @Override
  public Object valueOr(int a, int b, int c, Object fallback) {
    return objectOr(at.valueOr(a, b, c, OUTSIDE), fallback);
  }

  private Object objectOr(long bits, Object fallback) {
    return bits == OUTSIDE ? fallback : at.cursor.objectOf(bits);
  }
}
