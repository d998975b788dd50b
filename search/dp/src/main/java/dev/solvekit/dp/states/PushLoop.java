package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.lang.invoke.MethodHandles;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hot loop of a recurrence that pushes, and its view. {@link LoopCopies} copies it as it does
 * {@link PullLoop}. A state whose total is 0 has nothing to pass on, and is skipped. Invariant: a
 * state's total is complete before its turn.
 */
final class PushLoop extends StateView implements DpView.Next, StateLoop.Pushing {
  private static final @Nullable LoopShape SHAPE =
      LoopCopies.constantOf(MethodHandles.lookup(), LoopShape.class);

  private static final int LANES = SHAPE == null ? 0 : SHAPE.lanes();

  private final LoopShape givenShape;
  private final Object callback;
  private final @Nullable Modulus modulus;

  /** The bits of the total of the state in hand. */
  private long total;

  PushLoop() {
    this(new StateCursor(StateProblem.NONE), LoopShape.of(StateProblem.NONE));
  }

  private PushLoop(StateCursor cursor, LoopShape shape) {
    super(cursor, SHAPE == null ? shape : SHAPE);
    givenShape = shape;
    callback = cursor.problem.callback();
    modulus = cursor.problem.modulus();
  }

  @Override
  LoopShape shape() {
    return SHAPE == null ? givenShape : SHAPE;
  }

  /** Has the loops of {@link PullLoop#sweep}, which a superclass would compile for all copies. */
  @Override
  public void sweep(StateCursor cursor, LoopShape shape, int states) {
    PushLoop at = new PushLoop(cursor, shape);
    if (LANES > 0) {
      int step = at.shape().middleStep();
      int start = at.slot - at.middle * step * LANES;
      int end = at.middle + states / LANES * step;
      for (int number = at.middle; step > 0 ? number < end : number > end; number += step) {
        at.middle = number;
        int slot = start + number * step * LANES;
        at.pass(at.lane(0), slot, at);
        if (LANES > 1) {
          at.pass(at.lane(1), slot + 1, at);
        }
        if (LANES > 2) {
          at.pass(at.lane(2), slot + 2, at);
        }
        if (LANES > 3) {
          at.pass(at.lane(3), slot + 3, at);
        }
      }
      return;
    }
    for (int left = states; ; ) {
      int count = Math.min(left, cursor.leftOn(at.arity - 1));
      int from = at.last;
      int start = at.slot;
      for (int i = 0; i < count; i++) {
        at.pass(from + i * at.lastStep, start + i, at);
      }
      left -= count;
      if (left == 0) {
        return;
      }
      cursor.moveToNextRow(count);
      at.followCursor();
    }
  }

  private void pass(int number, int slot, DpView.Next next) {
    total = values[slot];
    if (total != 0) {
      last = number;
      this.slot = slot;
      ask(next);
    }
  }

  @Override
  public void explore(StateCursor cursor, LoopShape shape) {
    PushLoop at = new PushLoop(cursor, shape);
    at.ask(at);
  }

  /** Is given this as the view: compiled by itself it does not know its class, and stays small. */
  @SuppressWarnings("unchecked") // The parameters say what the callback is.
  private void ask(DpView.Next next) {
    switch (shape().parameters()) {
      case 0 -> ((Consumer<DpView>) callback).accept(next);
      case 1 -> ((DpFunctions.Visit1<DpView>) callback).visit(next, last);
      case 2 -> ((DpFunctions.Visit2<DpView>) callback).visit(next, middle, last);
      default -> ((DpFunctions.Visit3<DpView>) callback).visit(next, outer, middle, last);
    }
  }

  @Override
  public void add(int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    move(state, total, 1);
  }

  @Override
  public void add(int a) {
    if (arity != 1) {
      throw cursor.wrongCount(1);
    }
    move(1, 0, 0, 0, a, total, 1);
  }

  @Override
  public void add(int a, int b) {
    if (arity != 2) {
      throw cursor.wrongCount(2);
    }
    move(2, 0, 0, a, b, total, 1);
  }

  @Override
  public void add(int a, int b, int c) {
    if (arity != 3) {
      throw cursor.wrongCount(3);
    }
    move(3, 0, a, b, c, total, 1);
  }

  @Override
  public void addTimes(long factor, int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    move(state, times(factor), factor);
  }

  @Override
  public void addTimes(double factor, int... state) {
    if (arity != state.length) {
      throw cursor.wrongCount(state.length);
    }
    move(state, times(factor), 1);
  }

  private long times(long factor) {
    if (shape().kind() == Kind.DOUBLES) {
      return times((double) factor);
    }
    if (shape().isModular()) {
      return requireNonNull(modulus).multiply(total, factor);
    }
    if (shape().kind() == Kind.LONGS
        && Math.multiplyHigh(total, factor) != (total * factor) >> (Long.SIZE - 1)) {
      throw cursor.tooLarge("a move from ", slot, Long.SIZE);
    }
    return total * factor;
  }

  private long times(double factor) {
    checkState(
        shape().kind() == Kind.DOUBLES,
        "a count takes only whole factors; ask for probabilities()");
    return Double.doubleToRawLongBits(Double.longBitsToDouble(total) * factor);
  }

  private void move(int[] state, long amount, long exactFactor) {
    int a = fromEnd(state, 3);
    int b = fromEnd(state, 2);
    long lead = state.length > 3 ? leadOf(state) : 0;
    move(state.length, lead, a, b, fromEnd(state, 1), amount, exactFactor);
  }

  /**
   * Adds the bits of an {@code amount} to a state, or in an exact table the total times a factor.
   * Of its {@code count} numbers, {@code a}, {@code b} and {@code c} are the last three, or 0.
   */
  private void move(int count, long lead, int a, int b, int c, long amount, long exactFactor) {
    if (lead != OUTSIDE
        && (count < 3 || a + outerBias < outerLimit)
        && (count < 2 || b + middleBias < middleLimit)
        && c + lastBias < lastLimit) {
      addAt(distanceTo(lead, a, b, c), amount, exactFactor);
    }
  }

  private void addAt(long distance, long amount, long exactFactor) {
    boolean isSwept = shape().isSwept();
    if (isSwept && distance > -1) {
      throw cursor.outOfOrder(slot, distance, /* isPush= */ true);
    }
    if (isSwept && distance < -reach) {
      cursor.wantedReach = -distance;
      throw Restart.LATER;
    }
    int target = slot - (int) distance;
    if (!isSwept && cursor.explorer != null) {
      cursor.explorer.accept(target);
    } else if (shape().kind() == Kind.OBJECTS) {
      values[target] = exactSum(target, exactFactor);
    } else {
      values[target] = sum(target, amount);
    }
  }

  private long sum(int target, long amount) {
    long bits = values[target];
    if (shape().isModular()) {
      return requireNonNull(modulus).add(bits, amount);
    }
    if (shape().kind() == Kind.DOUBLES) {
      return Double.doubleToRawLongBits(
          Double.longBitsToDouble(bits) + Double.longBitsToDouble(amount));
    }
    long sum = bits + amount;
    if (((bits ^ sum) & (amount ^ sum)) < 0) {
      throw cursor.tooLarge("the count of ", target, Long.SIZE);
    }
    return sum;
  }

  private long exactSum(int target, long factor) {
    BigInteger more = (BigInteger) cursor.objects[slot];
    more = factor == 1 ? more : more.multiply(BigInteger.valueOf(factor));
    BigInteger sum = values[target] == 0 ? more : more.add((BigInteger) cursor.objects[target]);
    return cursor.keep(target, sum, cursor.meter.memory());
  }
}
