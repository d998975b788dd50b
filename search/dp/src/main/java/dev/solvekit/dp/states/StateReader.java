package dev.solvekit.dp.states;

import dev.solvekit.dp.DpView;

/**
 * The view of a recurrence that reads other states. Each method checks a state's numbers and turns
 * them into a distance; what is then read is up to the subclass.
 */
abstract class StateReader extends StateCursor implements DpView.OfLong, DpView.OfDouble {
  /** The value of the rank before the one in hand, which a sweep need not read from memory. */
  long previous;

  StateReader(StateProblem problem) {
    super(problem);
  }

  /**
   * Returns whether a state is sure to be within the axes, and in the window of a sweep. If not, it
   * takes the checks one by one.
   */
  abstract boolean isSafe(int outerFault, int lastNumber, long distance);

  /** Returns the bits of a state that {@link #isSafe}. */
  final long readSafely(long distance, boolean isPrevious) {
    return isPrevious ? previous : values[slot() - (int) distance];
  }

  /** Returns the bits of a state that is within the axes. */
  abstract long read(long distance);

  /** Returns whether {@code value} stands for a state without an option. */
  abstract boolean isNone(long value);

  @Override
  public final long value(int a) {
    if (isSafe(outerFault(), a, distanceTo(a))) {
      return present(readSafely(distanceTo(a), isPrevious(a)));
    }
    if (!contains(a)) {
      throw outside(a);
    }
    return present(read(distanceTo(a)));
  }

  @Override
  public final long valueOr(int a, long fallback) {
    if (isSafe(outerFault(), a, distanceTo(a))) {
      return presentOr(readSafely(distanceTo(a), isPrevious(a)), fallback);
    }
    return contains(a) ? presentOr(read(distanceTo(a)), fallback) : fallback;
  }

  private boolean isPrevious(int a) {
    return last - a == step();
  }

  @Override
  public final long value(int a, int b) {
    if (isSafe(outerFault(a), b, distanceTo(a, b))) {
      return present(readSafely(distanceTo(a, b), isPrevious(a, b)));
    }
    if (!contains(a, b)) {
      throw outside(a, b);
    }
    return present(read(distanceTo(a, b)));
  }

  @Override
  public final long valueOr(int a, int b, long fallback) {
    if (isSafe(outerFault(a), b, distanceTo(a, b))) {
      return presentOr(readSafely(distanceTo(a, b), isPrevious(a, b)), fallback);
    }
    return contains(a, b) ? presentOr(read(distanceTo(a, b)), fallback) : fallback;
  }

  private boolean isPrevious(int a, int b) {
    return first - a == 0 && last - b == step();
  }

  @Override
  public final long value(int a, int b, int c) {
    if (isSafe(outerFault(a, b), c, distanceTo(a, b, c))) {
      return present(readSafely(distanceTo(a, b, c), isPrevious(a, b, c)));
    }
    if (!contains(a, b, c)) {
      throw outside(a, b, c);
    }
    return present(read(distanceTo(a, b, c)));
  }

  @Override
  public final long valueOr(int a, int b, int c, long fallback) {
    if (isSafe(outerFault(a, b), c, distanceTo(a, b, c))) {
      return presentOr(readSafely(distanceTo(a, b, c), isPrevious(a, b, c)), fallback);
    }
    return contains(a, b, c) ? presentOr(read(distanceTo(a, b, c)), fallback) : fallback;
  }

  private boolean isPrevious(int a, int b, int c) {
    return first - a == 0 && second - b == 0 && last - c == step();
  }

  @Override
  public final long value(int a, int b, int c, int d) {
    if (isSafe(outerFault(a, b, c), d, distanceTo(a, b, c, d))) {
      return present(readSafely(distanceTo(a, b, c, d), isPrevious(a, b, c, d)));
    }
    if (!contains(a, b, c, d)) {
      throw outside(a, b, c, d);
    }
    return present(read(distanceTo(a, b, c, d)));
  }

  @Override
  public final long valueOr(int a, int b, int c, int d, long fallback) {
    if (isSafe(outerFault(a, b, c), d, distanceTo(a, b, c, d))) {
      return presentOr(readSafely(distanceTo(a, b, c, d), isPrevious(a, b, c, d)), fallback);
    }
    return contains(a, b, c, d) ? presentOr(read(distanceTo(a, b, c, d)), fallback) : fallback;
  }

  private boolean isPrevious(int a, int b, int c, int d) {
    return first - a == 0 && second - b == 0 && third - c == 0 && last - d == step();
  }

  @Override
  public final long value(int... state) {
    if (!contains(state)) {
      throw outside(state);
    }
    return present(read(distanceTo(state)));
  }

  private long present(long value) {
    if (isNone(value)) {
      throw new IllegalStateException(
          "state " + stateAt(0) + " reads the value of one that has no option; use valueOr");
    }
    return value;
  }

  private long presentOr(long value, long fallback) {
    return isNone(value) ? fallback : value;
  }

  @Override
  public final double doubleValue(int a) {
    return Double.longBitsToDouble(value(a));
  }

  @Override
  public final double doubleValueOr(int a, double fallback) {
    return Double.longBitsToDouble(valueOr(a, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValue(int a, int b) {
    return Double.longBitsToDouble(value(a, b));
  }

  @Override
  public final double doubleValueOr(int a, int b, double fallback) {
    return Double.longBitsToDouble(valueOr(a, b, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValue(int a, int b, int c) {
    return Double.longBitsToDouble(value(a, b, c));
  }

  @Override
  public final double doubleValueOr(int a, int b, int c, double fallback) {
    return Double.longBitsToDouble(valueOr(a, b, c, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValue(int a, int b, int c, int d) {
    return Double.longBitsToDouble(value(a, b, c, d));
  }

  @Override
  public final double doubleValueOr(int a, int b, int c, int d, double fallback) {
    return Double.longBitsToDouble(valueOr(a, b, c, d, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValue(int... state) {
    return Double.longBitsToDouble(value(state));
  }
}
