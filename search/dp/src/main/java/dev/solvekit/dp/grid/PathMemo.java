package dev.solvekit.dp.grid;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.DepthFirst;

/**
 * The table of an {@link Evaluator}. A query works out the states that it needs and no other, by a
 * {@link GridSweep} if it can and otherwise {@link DepthFirst}. It takes eight bytes a state.
 */
public final class PathMemo extends GridTable {
  final Evaluator evaluator;
  final GridCalls loop;

  public PathMemo(Evaluator evaluator) {
    super(evaluator.at);
    this.evaluator = evaluator;
    this.loop = GridLoop.Copies.of(at, evaluator.callback());
  }

  /** Returns the bits of a state that is known; 0 for one without data. */
  public long valueOf(int state) {
    return hasData(state) ? at.memo.valueOf(state) : 0;
  }

  @Override
  boolean isKnown(int state) {
    return at.memo.isAllocated() && at.memo.isClosed(state);
  }

  @Override
  public void cover(int from, int to, Meter meter) {
    boolean isFirstQuery = !at.memo.isAllocated();
    if (isFirstQuery) {
      evaluator.allocate(meter.memory());
      at.memo.allocate(at.stateCount(), meter.memory());
    }
    boolean isSwept = to - from > 1
        ? GridSweep.wholeGrid(this, meter)
        : isFirstQuery && GridSweep.rectangleFrom(from, this, meter);
    if (!isSwept) {
      loop.descend(this, from, to, meter);
    }
  }

  @Override
  protected void endQuery() {
    at.memo.abandon();
  }

  @Override
  protected void dropObjects() {
    if (evaluator.dropObjects()) {
      at.memo.clear();
    }
  }
}
