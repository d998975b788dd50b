package dev.solvekit.dp.states;

import dev.solvekit.core.Axis;
import dev.solvekit.dp.DpView;

/**
 * The state in hand, as a recurrence sees it. The numbers of its last three axes stand in the
 * fields {@code outer}, {@code middle} and {@code last}; an axis that is missing counts as 0. Once
 * a recurrence is inlined, the JIT sees that its {@code j - 1} is {@code last - 1}, so a distance
 * is a constant or fixed for a whole row, and the checks on it vanish or leave the loop.
 *
 * <p>A sweep makes a view for each run of states, and hands it to nothing but the recurrence. So
 * the JIT need not allocate it, and keeps these fields in registers. All subclasses share the
 * profile of this class, so the tests that depend on the recurrence stand in the copied loops.
 *
 * <p>The JIT inlines a long method only where the caller's profile shows it to be hot, and a busy
 * one may skip the profile of a method that has no branch. So each method on the way from a loop to
 * a value has a test of its own, such as that of the arity.
 */
abstract class StateView implements DpView {
  /** The lead of a state that is outside the axes. */
  static final long OUTSIDE = Long.MIN_VALUE;

  final StateCursor cursor;
  final long[] values;
  final long reach;

  final int arity;
  final int lastStep;

  // A number is in its range if, with the bias added, it is below the limit: one comparison.
  final int outerBias;
  final int outerLimit;
  final int middleBias;
  final int middleLimit;
  final int lastBias;
  final int lastLimit;

  // Two comparisons, which the JIT can move out of the loop that runs along the axis.
  final int middleMin;
  final int middleMax;
  final int lastMin;
  final int lastMax;

  private final long outerStride;
  private final long middleStride;

  int outer;
  int middle;
  int last;
  int slot;

  /** The slot that the last three numbers would have if they were 0. */
  long origin;

  /**
   * Stands on the cursor's state, but has no {@link #origin} yet. The JIT inlines a constructor
   * even if it is seldom called, up to 325 bytes; otherwise the view would be allocated.
   */
  StateView(StateCursor cursor, LoopShape shape) {
    StateOrder order = cursor.order;
    this.cursor = cursor;
    values = cursor.values;
    reach = cursor.reach;
    arity = shape.arity();
    lastStep = shape.lastStep();
    boolean isZeroBased = shape.isZeroBased();
    int lanes = shape.lanes();
    int[] state = cursor.state;
    int lastSize = lanes > 0 ? lanes : order.last.size();
    middleMin = isZeroBased ? 0 : order.middle.min();
    middleMax = order.middle.max();
    lastMin = isZeroBased || lanes > 0 ? 0 : order.last.min();
    lastMax = lastMin + lastSize - 1;
    outerBias = Integer.MIN_VALUE - (isZeroBased ? 0 : order.outer.min());
    outerLimit = Integer.MIN_VALUE + order.outer.size();
    middleBias = Integer.MIN_VALUE - middleMin;
    middleLimit = Integer.MIN_VALUE + order.middle.size();
    lastBias = Integer.MIN_VALUE - lastMin;
    lastLimit = Integer.MIN_VALUE + lastSize;
    outerStride = order.outerStride;
    middleStride = (long) lastSize * shape.middleStep();
    outer = arity > 2 ? fromEnd(state, 3) : 0;
    middle = arity > 1 ? fromEnd(state, 2) : 0;
    last = fromEnd(state, 1);
    slot = cursor.slot;
  }

  /** Returns a constant in a copy that has one. */
  abstract LoopShape shape();

  /** Stands on the cursor's state, with its {@link #origin}. */
  final void followCursor() {
    int arity = shape().arity();
    outer = arity > 2 ? cursor.state[arity - 3] : 0;
    middle = arity > 1 ? cursor.state[arity - 2] : 0;
    last = cursor.state[arity - 1];
    slot = cursor.slot;
    origin = slot - (outer * outerStride + middle * middleStride + (long) last * lastStep);
  }

  /** Returns the last number of the state that is so many after the first of its lanes. */
  final int lane(int index) {
    return shape().lastStep() > 0 ? index : shape().lanes() - 1 - index;
  }

  /** Returns the slot of a state within the axes, or where it would be outside the window. */
  final long slotOf(long lead, int a, int b, int c) {
    return origin - lead + a * outerStride + b * middleStride + (long) c * lastStep;
  }

  @Override
  public final int get(Axis axis) {
    int arity = shape().arity();
    if (axis == cursor.order.last) {
      return last;
    }
    if (arity > 1 && axis == cursor.order.middle) {
      return middle;
    }
    if (arity > 2 && axis == cursor.order.outer) {
      return outer;
    }
    int place = arity > 3 && axis == cursor.order.axes[0] ? 0 : cursor.order.ranking.placeOf(axis);
    return leadingNumber(place);
  }

  /** Returns the number on an axis before the last three. */
  final int leadingNumber(int place) {
    return shape().isSwept() ? cursor.state[place] : cursor.order.ranking.valueAt(slot, place);
  }

  /**
   * Returns the part of a state's distance that is due to the axes before the last three, or
   * {@link #OUTSIDE}. The first of them stands before the loop, which would force the array onto
   * the heap.
   */
  final long leadOf(int[] state) {
    long lead = leadAt(0, state[0]);
    for (int place = 1; place < state.length - 3 && lead != OUTSIDE; place++) {
      long more = leadAt(place, state[place]);
      lead = more == OUTSIDE ? OUTSIDE : lead + more;
    }
    return lead;
  }

  private long leadAt(int place, int number) {
    return cursor.order.axes[place].contains(number)
        ? (leadingNumber(place) - number) * cursor.order.strides[place]
        : OUTSIDE;
  }

  /** Returns the number that stands so many places before a state's end, or 0 if none does. */
  static int fromEnd(int[] state, int places) {
    return state.length >= places ? state[state.length - places] : 0;
  }

  /**
   * Returns the distance to a state within the axes. The JIT simplifies {@code (j - w) - j}, but
   * not {@code j - (j - w)}.
   */
  final long distanceTo(long lead, int a, int b, int c) {
    return lead
        - (a - outer) * outerStride
        - (b - middle) * middleStride
        - (long) (c - last) * lastStep;
  }
}
