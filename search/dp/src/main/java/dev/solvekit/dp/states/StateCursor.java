package dev.solvekit.dp.states;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The values that a table keeps, and the state at which its next loop begins. A {@link StateView}
 * copies what it needs from here, and comes back for its error messages.
 */
final class StateCursor {
  /** What each of a user's objects is charged. */
  private static final int OBJECT_BYTES = 32;

  /** What a cursor holds between queries. It is never used. */
  static final Meter IDLE = Meter.start(Budget.unlimited());

  static final long[] NO_VALUES = {};
  static final Object[] NO_OBJECTS = {};

  final StateProblem problem;
  final StateOrder order;

  /** The numbers of the state in hand. */
  final int[] state;

  int slot;

  /** The window: the ranks from {@link #firstRank} on. */
  long[] values = NO_VALUES;

  Object[] objects = NO_OBJECTS;
  long firstRank;
  long reach;
  Meter meter = IDLE;

  /** The reach that the window lacks, once a sweep has been left by a {@link Restart}. */
  long wantedReach;

  /** While this is set, a move only tells it its slot. */
  @Nullable
  IntConsumer explorer;

  StateCursor(StateProblem problem) {
    this.problem = problem;
    this.order = problem.order();
    this.state = new int[order.arity];
  }

  void moveTo(long rank) {
    order.unrank(rank, state);
    slot = (int) (rank - firstRank);
  }

  /** Returns how many values of an axis are left, the one in hand included. */
  int leftOn(int place) {
    return (order.ends[place] - state[place]) * order.directions[place] + 1;
  }

  /** Moves to the start of the next row, which is {@code states} ranks on. */
  void moveToNextRow(int states) {
    slot += states;
    int place = state.length - 1;
    do {
      state[place] = order.origins[place];
      place--;
    } while (place > 0 && state[place] == order.ends[place]);
    state[place] += order.directions[place];
  }

  /** Returns whether the last three of {@code count} numbers are within their axes. */
  boolean containsEnd(int count, int a, int b, int c) {
    return (count < 3 || order.axes[count - 3].contains(a))
        && (count < 2 || order.axes[count - 2].contains(b))
        && order.axes[count - 1].contains(c);
  }

  /** Keeps an object in a slot, and returns the bits that stand for it. */
  long keep(int slot, Object value, Memory memory) {
    if (objects[slot] == null) {
      memory.reserve(OBJECT_BYTES);
    }
    objects[slot] = value;
    return firstRank + slot + 1;
  }

  /** Returns the object that the bits of a state in the window stand for. */
  Object objectOf(long bits) {
    return objects[(int) (bits - 1 - firstRank)];
  }

  /** Returns, for a message, the state that a slot has or would have. */
  String stateAt(long slot) {
    return StateOrder.format(order.stateAt(firstRank + slot));
  }

  ArithmeticException tooLarge(String what, int slot, int bits) {
    return new ArithmeticException(
        what + "state " + stateAt(slot) + " does not fit " + bits + " bits");
  }

  /** Takes the last {@code count} of three numbers. */
  IllegalArgumentException outside(int slot, int count, int a, int b, int c) {
    return outside(slot, Arrays.copyOfRange(new int[] {a, b, c}, 3 - count, 3));
  }

  IllegalArgumentException outside(int slot, int[] other) {
    return new IllegalArgumentException("state " + stateAt(slot) + " reads "
        + StateOrder.format(Ints.asList(other)) + ", which is outside " + axes()
        + "; add a base case, or use valueOr");
  }

  IllegalStateException readsNoOption(int slot) {
    return new IllegalStateException(
        "state " + stateAt(slot) + " reads the value of one that has no option; use valueOr");
  }

  IllegalStateException addsToNoOption(int slot) {
    return new IllegalStateException(
        "state " + stateAt(slot) + " calls plus or minus before option(cost)");
  }

  IllegalArgumentException wrongCount(int numbers) {
    return new IllegalArgumentException("a state has a number for each of " + axes()
        + ", but the recurrence gave " + numbers + "; valueOr takes its fallback after them");
  }

  /** Returns the error of a recurrence that names a state on the wrong side of its own. */
  IllegalStateException outOfOrder(int slot, long distance, boolean isPush) {
    return new IllegalStateException("state " + stateAt(slot) + (isPush ? " adds to " : " reads ")
        + stateAt(slot - distance) + ", which the sweep "
        + (isPush ? "has passed" : "has not filled yet")
        + "; change the order or the direction of the axes, or leave out sweep()");
  }

  private List<Axis> axes() {
    return order.ranking.axes();
  }
}
