package dev.solvekit.dp.states;

import dev.solvekit.dp.order.DepthFirst;
import org.jspecify.annotations.Nullable;

/** Deals the states of a memo to its loops: after the {@link WarmUp}, to the recurrence's own. */
final class MemoLoops {
  /** What a sweep has in their place. */
  static final MemoLoops NONE = new MemoLoops(
      new StateCursor(StateProblem.NONE), new DepthFirst(cycle -> new IllegalStateException()));

  final DepthFirst memo;
  private final StateCursor cursor;
  private final LoopShape shape;
  private final WarmUp warmUp;

  private StateLoop.@Nullable Pulling loop;
  private int leftInTurn;

  MemoLoops(StateCursor cursor, DepthFirst memo) {
    this.cursor = cursor;
    this.memo = memo;
    this.shape = LoopShape.of(cursor.problem);
    this.warmUp = new WarmUp(cursor.problem.callback());
  }

  /** Works out a state that is not closed, within so many calls of the recurrence. */
  void workOut(int state, int nesting) {
    int floor = memo.depth();
    do {
      cursor.moveTo(memo.depth() == floor ? state : memo.top());
      int a = StateView.fromEnd(cursor.state, 3);
      int b = StateView.fromEnd(cursor.state, 2);
      next().workOut(state, floor, nesting, a, b, StateView.fromEnd(cursor.state, 1));
    } while (memo.depth() > floor);
  }

  private StateLoop.Pulling next() {
    if (loop == null || --leftInTurn == 0) {
      boolean isWarm = warmUp.isOver();
      StateLoop.Pulling copy = isWarm
          ? StateLoop.Pulling.COPIES.ownWith(shape, cursor.problem.callback())
          : warmUp.standIn(StateLoop.Pulling.COPIES, WarmUp.STATES_PER_TURN);
      loop = copy.memoizing(cursor, shape, this);
      leftInTurn = isWarm ? Integer.MAX_VALUE : WarmUp.STATES_PER_TURN;
    }
    return loop;
  }
}
