package dev.solvekit.dp.states;

import dev.solvekit.dp.DpView;
import dev.solvekit.dp.order.Extremes;
import dev.solvekit.dp.states.StateProblem.Kind;

/**
 * The view of a recurrence that reads other states, and the arithmetic of its options.
 *
 * <p>So that adding a state to an option needs no test, costs and values leave room in a
 * {@code long}, and a state without an option has a value that no cost brings back among the
 * others. When minimizing, in units of 2<sup>60</sup>:
 *
 * <pre>
 *   -2      -1       0       1       2       3       4
 *            [ a cost, value )
 *    [        the sum of two         )[  withdrawn   )
 *                                            ^ NONE
 * </pre>
 *
 * <p>When maximizing, the withdrawn options lie on the other side.
 */
abstract class StateReader extends StateView implements DpView.Options, DpView.OfDouble {
  /** The bits of a cost or a value, with its sign. */
  static final int OPTION_BITS = 61;

  private static final long LIMIT = 1L << (OPTION_BITS - 1);

  /** What stands for no option when minimizing; its complement does when maximizing. */
  static final long NONE = 3 * LIMIT;

  final LoopShape givenShape;
  final Object callback;
  private final boolean hasOptions;
  private final boolean minimizes;

  /** The option in hand. */
  long option;

  StateReader(StateCursor cursor, LoopShape shape) {
    super(cursor, shape);
    givenShape = shape;
    callback = cursor.problem.callback();
    hasOptions = shape.hasOptions();
    minimizes = shape.kind() == Kind.LEAST;
  }

  /**
   * Returns the bits of a state. One that is outside the axes gives the {@code fallback}, unless it
   * {@code mustExist}. Of its {@code count} numbers, {@code a}, {@code b} and {@code c} are the
   * last three, or 0.
   */
  abstract long read(int count, long lead, int a, int b, int c, long fallback, boolean mustExist);

  /** Adds the value of a state, times a {@code sign} of 1 or -1, to the option in hand. */
  abstract void addPart(int sign, int count, long lead, int a, int b, int c);

  @Override
  public final long value(int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    return valueOf(state);
  }

  private long valueOf(int[] state) {
    long lead = state.length > 3 ? leadOf(state) : 0;
    int a = fromEnd(state, 3);
    int b = fromEnd(state, 2);
    int c = fromEnd(state, 1);
    if (state.length > 3 && (lead == OUTSIDE || !cursor.containsEnd(state.length, a, b, c))) {
      throw cursor.outside(slot, state);
    }
    return valueOf(state.length, lead, a, b, c);
  }

  @Override
  public final long value(int a) {
    if (arity != 1) {
      throw cursor.wrongCount(1);
    }
    return valueOf(1, 0, 0, 0, a);
  }

  @Override
  public final long value(int a, int b) {
    if (arity != 2) {
      throw cursor.wrongCount(2);
    }
    return valueOf(2, 0, 0, a, b);
  }

  @Override
  public final long value(int a, int b, int c) {
    if (arity != 3) {
      throw cursor.wrongCount(3);
    }
    return valueOf(3, 0, a, b, c);
  }

  @Override
  public final long valueOr(int a, long fallback) {
    if (arity != 1) {
      throw cursor.wrongCount(1);
    }
    return readOr(1, 0, 0, a, fallback);
  }

  @Override
  public final long valueOr(int a, int b, long fallback) {
    if (arity != 2) {
      throw cursor.wrongCount(2);
    }
    return readOr(2, 0, a, b, fallback);
  }

  @Override
  public final long valueOr(int a, int b, int c, long fallback) {
    if (arity != 3) {
      throw cursor.wrongCount(3);
    }
    return readOr(3, a, b, c, fallback);
  }

  private long readOr(int count, int a, int b, int c, long fallback) {
    long bits = read(count, 0, a, b, c, fallback, /* mustExist= */ false);
    return hasOptions && bits == none() ? fallback : bits;
  }

  private long valueOf(int count, long lead, int a, int b, int c) {
    long bits = read(count, lead, a, b, c, 0, /* mustExist= */ true);
    if (hasOptions && bits == none()) {
      throw cursor.readsNoOption(slot);
    }
    return bits;
  }

  @Override
  public final double doubleValue(int... state) {
    return Double.longBitsToDouble(value(state));
  }

  @Override
  public final double doubleValueOr(int a, double fallback) {
    return Double.longBitsToDouble(valueOr(a, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValueOr(int a, int b, double fallback) {
    return Double.longBitsToDouble(valueOr(a, b, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final double doubleValueOr(int a, int b, int c, double fallback) {
    return Double.longBitsToDouble(valueOr(a, b, c, Double.doubleToRawLongBits(fallback)));
  }

  @Override
  public final StateReader plus(int a) {
    if (arity != 1) {
      throw cursor.wrongCount(1);
    }
    addPart(1, 1, 0, 0, 0, a);
    return this;
  }

  @Override
  public final StateReader plus(int a, int b) {
    if (arity != 2) {
      throw cursor.wrongCount(2);
    }
    addPart(1, 2, 0, 0, a, b);
    return this;
  }

  @Override
  public final StateReader plus(int a, int b, int c) {
    if (arity != 3) {
      throw cursor.wrongCount(3);
    }
    addPart(1, 3, 0, a, b, c);
    return this;
  }

  @Override
  public final StateReader plus(int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    addPart(1, state);
    return this;
  }

  @Override
  public final StateReader minus(int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    addPart(-1, state);
    return this;
  }

  private void addPart(int sign, int[] state) {
    long lead = state.length > 3 ? leadOf(state) : 0;
    addPart(sign, state.length, lead, fromEnd(state, 3), fromEnd(state, 2), fromEnd(state, 1));
  }

  final long none() {
    return minimizes ? NONE : ~NONE;
  }

  final long better(long one, long other) {
    return Extremes.of(one, other, minimizes);
  }

  /** Returns whether a cost or a sum can be a value. The JIT knows so of an {@code int}. */
  static boolean fits(long sum) {
    return (sum + LIMIT) >>> OPTION_BITS == 0;
  }

  /** Returns {@link #none} for a sum that does not {@link #fits fit} because it was withdrawn. */
  final long withdrawn(long sum) {
    if (minimizes ? sum < 2 * LIMIT : sum >= -2 * LIMIT) {
      throw cursor.tooLarge("an option of ", slot, OPTION_BITS);
    }
    return none();
  }
}
