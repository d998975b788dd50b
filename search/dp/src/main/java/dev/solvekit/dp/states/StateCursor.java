package dev.solvekit.dp.states;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpView;
import java.util.Arrays;
import java.util.List;

/**
 * The state in hand. The numbers of up to four axes stand in fields: {@code first}, {@code second}
 * and {@code third} for the outer ones, and {@code last}. Once a callback is inlined, the JIT sees
 * that its {@code j - 1} is {@code last - 1}, so a distance is a constant or fixed for a whole row,
 * and the checks on it vanish or leave the loop.
 */
abstract class StateCursor implements DpView {
  /** What each of a user's objects is charged. */
  private static final int OBJECT_BYTES = 32;

  static final long[] NO_VALUES = {};
  static final Object[] NO_OBJECTS = {};

  final StateProblem problem;
  final StateOrder order;
  final int arity;
  final boolean descends;
  private final Axis[] axes;

  /** The numbers of the state in hand. The last of them may be out of date. */
  private final int[] state;

  int first;
  int second;
  int third;
  int last;

  /** The slot that a last number of 0 would have in this row. It may wrap round. */
  int rowSlot;

  /** The window: the ranks from {@link #firstRank} on. */
  long[] values = NO_VALUES;

  long firstRank;
  long reach;

  Object[] objects = NO_OBJECTS;
  Meter meter = StateStore.IDLE;

  private final int firstMin;
  private final int firstMax;
  private final int secondMin;
  private final int secondMax;
  private final int thirdMin;
  private final int thirdMax;

  // A last number is in its range if, with the bias added, it is below the limit: one comparison.
  final int lastBias;
  final int lastLimit;

  private final long firstStride;
  private final long secondStride;
  private final long thirdStride;

  StateCursor(StateProblem problem) {
    this.problem = problem;
    order = problem.order();
    arity = order.arity;
    descends = order.directions[arity - 1] < 0;
    axes = order.ranking.axes().toArray(new Axis[0]);
    state = new int[Math.max(arity, 3)];
    int secondPlace = Math.min(1, arity - 1);
    int thirdPlace = Math.min(2, arity - 1);
    firstMin = axes[0].min();
    firstMax = axes[0].max();
    secondMin = axes[secondPlace].min();
    secondMax = axes[secondPlace].max();
    thirdMin = axes[thirdPlace].min();
    thirdMax = axes[thirdPlace].max();
    lastBias = Integer.MIN_VALUE - axes[arity - 1].min();
    lastLimit = Integer.MIN_VALUE + axes[arity - 1].size();
    firstStride = order.stride(0);
    secondStride = order.stride(secondPlace);
    thirdStride = order.stride(thirdPlace);
  }

  /**
   * Returns -1 if the last axis descends, or else 1. A copied loop works it out itself, as the JIT
   * then makes it a constant.
   */
  abstract int step();

  final void moveTo(long rank) {
    order.unrank(rank, state);
    last = state[arity - 1];
    rowSlot = (int) (rank - firstRank) - last * step();
    loadOuterAxes();
  }

  /** Takes the window of {@code owner}, and stands on a rank. */
  final void takeOver(StateCursor owner, long rank, Meter meter) {
    values = owner.values;
    firstRank = owner.firstRank;
    reach = owner.reach;
    objects = owner.objects;
    this.meter = meter;
    moveTo(rank);
  }

  /** Refers to no table any more, so that one can be collected. */
  final void letGo() {
    values = NO_VALUES;
    objects = NO_OBJECTS;
  }

  /** Returns the slot of the state in hand. */
  final int slot() {
    return rowSlot + last * step();
  }

  /** Returns how many states of this row are left, the one in hand included. */
  final int leftInRow() {
    return (order.ends[arity - 1] - last) * step() + 1;
  }

  /** Moves to the next rank. */
  final void moveOn() {
    int place = arity - 1;
    if (last != order.ends[place]) {
      last += step();
      return;
    }
    rowSlot += (last - order.origins[place]) * step() + 1;
    last = order.origins[place--];
    for (; place > 0 && state[place] == order.ends[place]; place--) {
      state[place] = order.origins[place];
    }
    if (place >= 0) {
      state[place] += order.directions[place];
    }
    loadOuterAxes();
  }

  private void loadOuterAxes() {
    first = state[0];
    second = state[1];
    third = state[2];
  }

  @Override
  public int get(Axis axis) {
    if (axis == axes[arity - 1]) {
      return last;
    }
    for (int place = 0; place < arity - 1; place++) {
      if (axis == axes[place]) {
        return state[place];
      }
    }
    throw new IllegalArgumentException(axis + " is not one of the axes " + List.of(axes));
  }

  /** Returns a negative number if {@code number} is out of the range, and has no branch. */
  private static int fault(int number, int min, int max) {
    return (number - min) | (max - number);
  }

  final boolean contains(int a) {
    checkArity(1);
    return a + lastBias < lastLimit;
  }

  /** Like its overloads, returns a negative number if the outer numbers of a state are wrong. */
  final int outerFault() {
    return -(arity ^ 1);
  }

  final long distanceTo(int a) {
    return (long) (last - a) * step();
  }

  final boolean contains(int a, int b) {
    checkArity(2);
    return outerFault(a) >= 0 && b + lastBias < lastLimit;
  }

  final int outerFault(int a) {
    return -(arity ^ 2) | fault(a, firstMin, firstMax);
  }

  final long distanceTo(int a, int b) {
    return (first - a) * firstStride + (long) (last - b) * step();
  }

  final boolean contains(int a, int b, int c) {
    checkArity(3);
    return outerFault(a, b) >= 0 && c + lastBias < lastLimit;
  }

  final int outerFault(int a, int b) {
    return -(arity ^ 3) | fault(a, firstMin, firstMax) | fault(b, secondMin, secondMax);
  }

  final long distanceTo(int a, int b, int c) {
    return (first - a) * firstStride + (second - b) * secondStride + (long) (last - c) * step();
  }

  final boolean contains(int a, int b, int c, int d) {
    checkArity(4);
    return outerFault(a, b, c) >= 0 && d + lastBias < lastLimit;
  }

  final int outerFault(int a, int b, int c) {
    return -(arity ^ 4)
        | fault(a, firstMin, firstMax)
        | fault(b, secondMin, secondMax)
        | fault(c, thirdMin, thirdMax);
  }

  final long distanceTo(int a, int b, int c, int d) {
    return (first - a) * firstStride
        + (second - b) * secondStride
        + (third - c) * thirdStride
        + (long) (last - d) * step();
  }

  final boolean contains(int[] other) {
    checkArity(other.length);
    for (int place = 0; place < arity; place++) {
      if (!axes[place].contains(other[place])) {
        return false;
      }
    }
    return true;
  }

  final long distanceTo(int[] other) {
    long distance = (long) (last - other[arity - 1]) * step();
    for (int place = 0; place < arity - 1; place++) {
      distance += (state[place] - other[place]) * order.stride(place);
    }
    return distance;
  }

  private void checkArity(int numbers) {
    if (numbers != arity) {
      throw new IllegalArgumentException("expected a value for each of the axes " + List.of(axes)
          + ", not " + numbers + " values");
    }
  }

  /** Keeps an object in a slot, and returns the bits that stand for it. */
  final long keep(int index, Object value, Memory memory) {
    if (objects[index] == null) {
      memory.reserve(OBJECT_BYTES);
    }
    objects[index] = value;
    return firstRank + index + 1;
  }

  /** Returns, for a message, the state at a distance from the one in hand. */
  final String stateAt(long distance) {
    int[] own = Arrays.copyOf(state, arity);
    own[arity - 1] = last;
    return StateOrder.format(order.stateAt(order.rank(own) - distance));
  }

  final ArithmeticException tooLarge(String what, long distance) {
    return new ArithmeticException(what + "state " + stateAt(distance) + " does not fit 64 bits");
  }

  final IllegalArgumentException outside(int... other) {
    return new IllegalArgumentException("state " + stateAt(0) + " reads "
        + StateOrder.format(Ints.asList(other)) + ", which is outside " + List.of(axes));
  }
}
