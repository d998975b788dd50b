package dev.solvekit.dp.states;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.DpView;
import java.util.function.Function;

/**
 * A recurrence over objects, and its view. It runs as one over {@code long}s that say where each
 * object is kept.
 *
 * @param <T> the value of a state
 */
final class ObjectRecurrence<T> implements DpView.OfObject<T> {
  private static final long OUTSIDE = 0;

  private final Function<DpView.OfObject<T>, T> recurrence;
  private final PullCalls at;

  ObjectRecurrence(Function<DpView.OfObject<T>, T> recurrence, PullCalls at) {
    this.recurrence = recurrence;
    this.at = at;
  }

  /** Returns the view and the caller of a problem's callback, which is a {@link Function}. */
  @SuppressWarnings("unchecked")
  static ObjectRecurrence<Object> of(PullCalls at) {
    return new ObjectRecurrence<>(
        (Function<DpView.OfObject<Object>, Object>) at.problem.callback(), at);
  }

  long evaluate() {
    T value = recurrence.apply(this);
    if (value == null) {
      throw new NullPointerException("the recurrence gave null at " + at.stateAt(0));
    }
    return at.keep(at.slot(), value, at.meter.memory());
  }

  @Override
  public int get(Axis axis) {
    return at.get(axis);
  }

  @Override
  public T value(int a) {
    return objectOf(at.value(a));
  }

  @Override
  public T valueOr(int a, T fallback) {
    return objectOr(at.valueOr(a, OUTSIDE), fallback);
  }

  @Override
  public T value(int a, int b) {
    return objectOf(at.value(a, b));
  }

  @Override
  public T valueOr(int a, int b, T fallback) {
    return objectOr(at.valueOr(a, b, OUTSIDE), fallback);
  }

  @Override
  public T value(int a, int b, int c) {
    return objectOf(at.value(a, b, c));
  }

  @Override
  public T valueOr(int a, int b, int c, T fallback) {
    return objectOr(at.valueOr(a, b, c, OUTSIDE), fallback);
  }

  @Override
  public T value(int a, int b, int c, int d) {
    return objectOf(at.value(a, b, c, d));
  }

  @Override
  public T valueOr(int a, int b, int c, int d, T fallback) {
    return objectOr(at.valueOr(a, b, c, d, OUTSIDE), fallback);
  }

  @Override
  public T value(int... state) {
    return objectOf(at.value(state));
  }

  @SuppressWarnings("unchecked") // Only the recurrence's results are kept.
  private T objectOf(long bits) {
    return (T) at.objects[(int) (bits - 1 - at.firstRank)];
  }

  private T objectOr(long bits, T fallback) {
    return bits == OUTSIDE ? fallback : objectOf(bits);
  }
}
