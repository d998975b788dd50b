package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.order.DepthFirst;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The hot loops of a recurrence that pulls, and its view. {@link LoopCopies} copies this class for
 * each recurrence and {@link LoopShape}, so the JIT inlines the recurrence and its reads.
 *
 * <p>A memoized state cannot say in advance what it will read. When it reads a state that has no
 * value, that one is worked out in a nested call. Past {@link #FREE_NESTING} such calls, the reader
 * is instead left by a {@link Restart}, stays open on the {@link DepthFirst} stack, and is tried
 * again later. One that keeps being restarted may nest further, so that reading {@code k} states
 * does not take {@code k} attempts.
 */
final class PullLoop extends StateReader implements StateLoop.Pulling {
  private static final @Nullable LoopShape SHAPE =
      LoopCopies.constantOf(MethodHandles.lookup(), LoopShape.class);

  private static final boolean IS_INNER = SHAPE != null && SHAPE.isInner();
  private static final int LANES = SHAPE == null ? 0 : SHAPE.lanes();

  private static final int FREE_NESTING = 40;
  private static final int MAX_NESTING = 100;

  /**
   * Always 0. The JIT gives a choice a branch if its result is compared again, but a conditional
   * move if the result first meets an operand that it cannot see through.
   */
  private final long zero;

  /** The best of the options before the one in hand. */
  private long best;

  /** How many options have been offered. In a recurrence without a loop, the JIT counts them. */
  private long offered;

  private final MemoLoops loops;
  private final DepthFirst memo;
  private int nesting;
  private int missing;

  PullLoop() {
    this(new StateCursor(StateProblem.NONE), LoopShape.of(StateProblem.NONE), MemoLoops.NONE);
  }

  private PullLoop(StateCursor cursor, LoopShape shape, MemoLoops loops) {
    super(cursor, SHAPE == null ? shape : SHAPE);
    this.loops = loops;
    this.memo = loops.memo;
    this.zero = reach >> (Long.SIZE - 1);
  }

  @Override
  LoopShape shape() {
    return SHAPE == null ? givenShape : SHAPE;
  }

  /**
   * The loops are written out here: a method that held one might be left as a call, and the view
   * would then be allocated. Each lane gets the recurrence inlined with a constant number, which
   * settles its branches.
   */
  @Override
  public void sweep(StateCursor cursor, LoopShape shape, int states) {
    PullLoop at = new PullLoop(cursor, shape, MemoLoops.NONE);
    int step = LANES > 0 ? at.shape().middleStep() : at.shape().lastStep();
    long[] values = at.values;
    if (LANES > 0) {
      int start = at.slot - at.middle * step * LANES;
      int end = at.middle + states / LANES * step;
      for (int number = at.middle; step > 0 ? number < end : number > end; number += step) {
        at.middle = number;
        int slot = start + number * step * LANES;
        values[slot] = at.evaluate(at.lane(0), slot, at, at);
        if (LANES > 1) {
          values[slot + 1] = at.evaluate(at.lane(1), slot + 1, at, at);
        }
        if (LANES > 2) {
          values[slot + 2] = at.evaluate(at.lane(2), slot + 2, at, at);
        }
        if (LANES > 3) {
          values[slot + 3] = at.evaluate(at.lane(3), slot + 3, at, at);
        }
      }
    } else if (IS_INNER) {
      int start = at.slot - at.last * step;
      int end = at.last + states * step;
      for (int number = at.last; step > 0 ? number < end : number > end; number += step) {
        values[start + number * step] = at.evaluate(number, start + number * step, at, at);
      }
    } else {
      for (int left = states; ; ) {
        at.followCursor();
        int count = Math.min(left, cursor.leftOn(at.shape().arity() - 1));
        int from = at.last;
        int start = at.slot;
        for (int i = 0; i < count; i++) {
          values[start + i] = at.evaluate(from + i * step, start + i, at, at);
        }
        left -= count;
        if (left == 0) {
          return;
        }
        cursor.moveToNextRow(count);
      }
    }
  }

  @Override
  public StateLoop.Pulling memoizing(StateCursor cursor, LoopShape shape, MemoLoops loops) {
    return new PullLoop(cursor, shape, loops);
  }

  /**
   * Comes back to the state in hand, whose recurrence may be waiting. It is one method, of more
   * than the 325 bytes that can be inlined into a read, which leaves the JIT room to inline the
   * recurrence here.
   */
  @Override
  public void workOut(int state, int floor, int nesting, int a, int b, int c) {
    int readersNesting = this.nesting;
    int readersSlot = slot;
    int readersOuter = outer;
    int readersMiddle = middle;
    int readersLast = last;
    long readersOrigin = origin;
    long readersBest = best;
    long readersOption = option;
    long readersOffered = offered;
    if (memo.depth() == floor) {
      memo.open(state, cursor.meter);
    }
    this.nesting = nesting;
    outer = a;
    middle = b;
    last = c;
    while (true) {
      int top = memo.top();
      origin += top - slotOf(0, outer, middle, last);
      try {
        long value = evaluate(last, top, this, this);
        checkState(memo.top() == top, "the recurrence caught what the engine threw");
        cursor.meter.tick();
        memo.close(top, value);
      } catch (Restart later) {
        memo.open(missing, cursor.meter);
      }
      if (memo.depth() == floor || SHAPE == null) {
        break;
      }
      cursor.moveTo(memo.top());
      outer = fromEnd(cursor.state, 3);
      middle = fromEnd(cursor.state, 2);
      last = fromEnd(cursor.state, 1);
    }
    this.nesting = readersNesting;
    slot = readersSlot;
    outer = readersOuter;
    middle = readersMiddle;
    last = readersLast;
    origin = readersOrigin;
    best = readersBest;
    option = readersOption;
    offered = readersOffered;
  }

  /** The JIT inlines at most 8,000 bytes of code into a loop, so a read is kept short. */
  @Override
  long read(int count, long lead, int a, int b, int c, long fallback, boolean mustExist) {
    if (lead != OUTSIDE
        && (count < 3 || a + outerBias < outerLimit)
        && (count < 2
            || (LANES > 0 ? b >= middleMin && b <= middleMax : b + middleBias < middleLimit))
        && (IS_INNER ? c >= lastMin && c <= lastMax : c + lastBias < lastLimit)) {
      return IS_INNER ? readInner(lead, a, b, c) : readAnywhere(lead, a, b, c);
    }
    if (mustExist) {
      throw cursor.outside(slot, count, a, b, c);
    }
    return fallback;
  }

  /** Checks the distance, which tends to be the same all along a line. */
  private long readInner(long lead, int a, int b, int c) {
    long distance = distanceTo(lead, a, b, c);
    if (distance < 1) {
      throw cursor.outOfOrder(slot, distance, /* isPush= */ false);
    }
    if (distance > reach) {
      cursor.wantedReach = distance;
      throw Restart.LATER;
    }
    return values[slot - (int) distance];
  }

  private long readAnywhere(long lead, int a, int b, int c) {
    long other = slotOf(lead, a, b, c);
    if (!shape().isSwept()) {
      return recall((int) other, a, b, c);
    }
    if (other >= slot) {
      throw cursor.outOfOrder(slot, slot - other, /* isPush= */ false);
    }
    if (other < slot - reach) {
      cursor.wantedReach = slot - other;
      throw Restart.LATER;
    }
    return values[(int) other];
  }

  private long recall(int state, int a, int b, int c) {
    if (!memo.isClosed(state)) {
      if (nesting >= FREE_NESTING && (nesting == MAX_NESTING || memo.postpone())) {
        missing = state;
        throw Restart.LATER;
      }
      if (SHAPE == null) {
        loops.workOut(state, nesting + 1);
      } else {
        workOut(state, memo.depth(), nesting + 1, a, b, c);
      }
    }
    return memo.valueOf(state);
  }

  @Override
  public StateReader option(long cost) {
    if (!fits(cost)) {
      throw cursor.tooLarge("an option of ", slot, OPTION_BITS);
    }
    best = offered < 2 ? option : better(best, option) ^ zero;
    offered++;
    option = cost;
    return this;
  }

  @Override
  public StateReader label(int label) {
    return this;
  }

  @Override
  void addPart(int sign, int count, long lead, int a, int b, int c) {
    if (fits(option)) {
      long part = read(count, lead, a, b, c, none(), /* mustExist= */ false);
      option += sign > 0 || part == none() ? part : -part;
    } else if (offered == 0) {
      throw cursor.addsToNoOption(slot);
    } else {
      option = withdrawn(option);
    }
  }

  /**
   * Returns the bits of the state that has this last number and slot. It is given this as both
   * views: compiled by itself it does not know their class, and stays small.
   */
  private long evaluate(int number, int slot, DpView.Options at, DpView.OfDouble atDouble) {
    last = number;
    this.slot = slot;
    if (shape().hasOptions()) {
      offered = 0;
      best = 0;
      option = none();
      askOptions(at);
      long value = offered < 2 ? option : better(best, option);
      return fits(value) ? value : withdrawn(value);
    }
    if (shape().kind() == Kind.LONGS) {
      long value = askLong(at);
      return shape().isModular() ? requireNonNull(cursor.problem.modulus()).reduce(value) : value;
    }
    return shape().kind() == Kind.DOUBLES
        ? Double.doubleToRawLongBits(askDouble(atDouble))
        : ObjectRecurrence.evaluate(this);
  }

  @SuppressWarnings("unchecked") // The kind and the parameters say what the callback is.
  private long askLong(DpView.OfLong at) {
    return switch (shape().parameters()) {
      case 0 -> ((ToLongFunction<DpView.OfLong>) callback).applyAsLong(at);
      case 1 -> ((DpFunctions.ToLong1) callback).valueOf(at, last);
      case 2 -> ((DpFunctions.ToLong2) callback).valueOf(at, middle, last);
      default -> ((DpFunctions.ToLong3) callback).valueOf(at, outer, middle, last);
    };
  }

  @SuppressWarnings("unchecked")
  private double askDouble(DpView.OfDouble at) {
    return switch (shape().parameters()) {
      case 0 -> ((ToDoubleFunction<DpView.OfDouble>) callback).applyAsDouble(at);
      case 1 -> ((DpFunctions.ToDouble1) callback).valueOf(at, last);
      case 2 -> ((DpFunctions.ToDouble2) callback).valueOf(at, middle, last);
      default -> ((DpFunctions.ToDouble3) callback).valueOf(at, outer, middle, last);
    };
  }

  @SuppressWarnings("unchecked")
  private void askOptions(DpView.Options at) {
    switch (shape().parameters()) {
      case 0 -> ((Consumer<DpView>) callback).accept(at);
      case 1 -> ((DpFunctions.Visit1<DpView>) callback).visit(at, last);
      case 2 -> ((DpFunctions.Visit2<DpView>) callback).visit(at, middle, last);
      default -> ((DpFunctions.Visit3<DpView>) callback).visit(at, outer, middle, last);
    }
  }
}
