package dev.solvekit.dp.states;

import dev.solvekit.core.internal.LoopCopies;
import org.jspecify.annotations.Nullable;

/**
 * Deals the states of a sweep to its loops. After the {@link WarmUp} they go to two copies: one for
 * the table's border, and one for its inner states. The profile of the second shows that its reads
 * stay within the axes, so the JIT checks that once for a whole line.
 *
 * <p>A <i>line</i> is a row. But if the last axis has only a few values, its <i>lanes</i>, then a
 * line runs along the axis before, and each step of it takes all the lanes.
 */
final class SweepLoops {
  /** The first slice often reads nothing, so it takes this many of its states to count as one. */
  private static final int FIRST_SLICE_DISCOUNT = 16;

  /** An axis this long has so few states at its ends that they are worth a loop of their own. */
  private static final int LONG_AXIS = 64;

  private final StateCursor cursor;
  private final StateOrder order;
  private final LoopCopies<? extends StateLoop> copies;
  private final WarmUp warmUp;
  private final LoopShape shape;
  private final LoopShape innerShape;

  /** The axis along which the inner loop runs, or -1 if there is no such loop. */
  private final int linePlace;

  private @Nullable StateLoop border;
  private @Nullable StateLoop inner;

  SweepLoops(StateCursor cursor, LoopCopies<? extends StateLoop> copies) {
    this.cursor = cursor;
    this.order = cursor.order;
    this.copies = copies;
    this.warmUp = new WarmUp(cursor.problem.callback());
    this.shape = LoopShape.of(cursor.problem);
    int last = order.arity - 1;
    boolean hasLanes =
        last > 0 && order.mins[last] == 0 && order.sizes[last] <= LoopShape.MAX_LANES;
    int place = hasLanes ? last - 1 : last;
    this.innerShape = shape.inner(hasLanes ? order.sizes[last] : 0);
    this.linePlace = order.sizes[place] >= LONG_AXIS ? place : -1;
  }

  /** Works out so many states from a rank. */
  void sweep(long rank, int states) {
    long end = rank + states;
    long next = rank;
    while (next < end) {
      cursor.moveTo(next);
      int left = (int) (end - next);
      if (warmUp.wantsTurn()) {
        next += sweepShared(next, left);
      } else {
        int done = sweepOwn(next, left);
        warmUp.countOwn(done);
        next += done;
      }
    }
  }

  /** Works out some of so many states by a stand-in, and returns how many. */
  private int sweepShared(long rank, int most) {
    int states = Math.min(most, WarmUp.STATES_PER_TURN);
    boolean isFirstSlice = !warmUp.isOver() && rank < order.ranking.stride(0);
    warmUp
        .standIn(copies, isFirstSlice ? states / FIRST_SLICE_DISCOUNT : states)
        .sweep(cursor, shape, states);
    return states;
  }

  /** Works out some of so many states by one of the recurrence's copies, and returns how many. */
  private int sweepOwn(long rank, int most) {
    int states = most;
    if (linePlace >= 0) {
      // A line is a run of steps along its axis, each of one state or of all the lanes.
      int step = Math.max(1, innerShape.lanes());
      int stepsLeft = cursor.leftOn(linePlace);
      int intoStep = step == 1 ? 0 : step - cursor.leftOn(order.arity - 1);
      if (stepsLeft == 1 || isBorderLine(rank)) {
        states = (int) Math.min(most, (stepsLeft + 1L) * step - intoStep);
      } else if (stepsLeft == order.sizes[linePlace] || intoStep > 0 || most < step) {
        states = Math.min(most, step - intoStep);
      } else {
        states = Math.min(most / step, stepsLeft - 1) * step;
        inner = inner == null ? copies.ownWith(innerShape, cursor.problem.callback()) : inner;
        inner.sweep(cursor, innerShape, states);
        return states;
      }
    }
    border = border == null ? copies.ownWith(shape, cursor.problem.callback()) : border;
    border.sweep(cursor, shape, states);
    return states;
  }

  /** Returns whether the cursor's line lies in the first slice, or at an end of a long axis. */
  private boolean isBorderLine(long rank) {
    for (int place = 0; place < linePlace; place++) {
      int left = cursor.leftOn(place);
      if (order.sizes[place] >= LONG_AXIS && (left == 1 || left == order.sizes[place])) {
        return true;
      }
    }
    return linePlace > 0 && rank < order.ranking.stride(0);
  }
}
