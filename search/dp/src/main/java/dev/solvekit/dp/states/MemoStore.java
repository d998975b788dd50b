package dev.solvekit.dp.states;

import dev.solvekit.core.internal.Meter;

/**
 * The memoized table of a recurrence that pulls (Michie, "Memo functions and machine learning",
 * 1968). It takes eight bytes for every state, and works out those that a query reads.
 */
final class MemoStore extends StateStore {
  private final PullCalls loop;

  MemoStore(PullCalls loop) {
    super(loop);
    this.loop = loop;
  }

  @Override
  boolean holds(long rank) {
    return loop.memo.isAllocated() && loop.memo.isClosed((int) rank);
  }

  @Override
  void cover(long from, long to, long horizon, Meter meter) {
    if (!loop.memo.isAllocated()) {
      checkRoom(problem.order().size(), Long.BYTES, meter.memory());
      allocateObjects(problem.order().size(), meter.memory());
      loop.memo.allocate(problem.order().size(), meter.memory());
    }
    loop.meter = meter;
    for (int rank = (int) from; rank < to; rank++) {
      if (!loop.memo.isClosed(rank)) {
        loop.memoize(rank);
      }
    }
  }

  @Override
  public long bitsAt(long rank) {
    return loop.memo.valueOf((int) rank);
  }

  @Override
  protected void endQuery() {
    loop.memo.abandon();
    loop.meter = IDLE;
  }

  @Override
  void clear() {
    loop.memo.clear();
  }
}
