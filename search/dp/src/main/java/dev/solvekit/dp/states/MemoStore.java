package dev.solvekit.dp.states;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.DepthFirst;

/**
 * The memoized table of a recurrence that pulls (Michie, "Memo functions and machine learning",
 * 1968). It takes eight bytes for every state, and works out those that a query reads.
 */
final class MemoStore extends StateStore {
  private final DepthFirst memo;
  private final MemoLoops loops;

  MemoStore(StateProblem problem, DepthFirst memo) {
    super(problem);
    this.memo = memo;
    this.loops = new MemoLoops(cursor, memo);
  }

  @Override
  boolean holds(long rank) {
    return memo.isAllocated() && memo.isClosed((int) rank);
  }

  @Override
  void cover(long from, long to, long horizon, Meter meter) {
    if (!memo.isAllocated()) {
      checkRoom(problem.order().size(), Long.BYTES, meter.memory());
      allocateObjects(problem.order().size(), meter.memory());
      memo.allocate(problem.order().size(), meter.memory());
    }
    cursor.meter = meter;
    for (int rank = (int) from; rank < to; rank++) {
      if (!memo.isClosed(rank)) {
        loops.workOut(rank, 0);
      }
    }
  }

  @Override
  public long bitsAt(long rank) {
    return memo.valueOf((int) rank);
  }

  @Override
  protected void endQuery() {
    memo.abandon();
    cursor.meter = StateCursor.IDLE;
  }

  @Override
  void clear() {
    memo.clear();
  }
}
