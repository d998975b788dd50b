package dev.solvekit.dp.states;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.DepthFirst;

/**
 * The memoized table of a recurrence that pushes. Its first query finds the states that the starts
 * reach, {@link DepthFirst}, and then passes their totals on in the reverse of the order in which
 * they were closed. That is three nodes for each of them, and 16 bytes for every state.
 */
final class TopologicalStore extends StateStore {
  /** Among the states that wait, it stands for closing the top one. */
  private static final int CLOSE = -1;

  private static final int[] NO_STATES = {};

  private final LoopShape shape;
  private final StateLoop.Pushing loop;
  private final long[] starts;
  private final DepthFirst search;
  private boolean isFilled;

  /** The targets of the open states that have yet to be looked at. */
  private int[] waiting = NO_STATES;

  private int waitingCount;

  TopologicalStore(StateProblem problem, long[] starts, DepthFirst search) {
    super(problem);
    this.shape = LoopShape.of(problem);
    this.loop = StateLoop.Pushing.COPIES.ownWith(shape, problem.callback());
    this.starts = starts;
    this.search = search;
  }

  @Override
  boolean holds(long rank) {
    return isFilled;
  }

  @Override
  void cover(long from, long to, long horizon, Meter meter) {
    if (isFilled) {
      return;
    }
    long size = problem.order().size();
    checkRoom(size, 2 * Long.BYTES, meter.memory());
    search.allocate(size, meter.memory());
    cursor.values = meter.memory().longs(size);
    allocateObjects(size, meter.memory());
    cursor.meter = meter;
    int latest = closeAllReached(meter);
    for (long start : starts) {
      addStart(start, meter.memory());
    }
    for (int state = latest; state != DepthFirst.NONE; state = (int) search.valueOf(state)) {
      meter.tick();
      if (cursor.values[state] != 0) {
        cursor.moveTo(state);
        loop.sweep(cursor, shape, 1);
      }
    }
    isFilled = true;
  }

  /** Returns the state that was closed last. Each one's value is the one closed before it. */
  private int closeAllReached(Meter meter) {
    int latest = DepthFirst.NONE;
    waitingCount = 0;
    for (long start : starts) {
      enqueue((int) start, meter);
    }
    cursor.explorer = target -> enqueue(target, meter);
    while (waitingCount > 0) {
      int state = waiting[--waitingCount];
      if (state == CLOSE) {
        meter.tick();
        int top = search.top();
        search.close(top, latest);
        latest = top;
      } else if (!search.isClosed(state)) {
        search.open(state, meter);
        enqueue(CLOSE, meter);
        cursor.moveTo(state);
        loop.explore(cursor, shape);
      }
    }
    cursor.explorer = null;
    return latest;
  }

  private void enqueue(int state, Meter meter) {
    waiting = meter.memory().ensure(waiting, waitingCount + 1L);
    waiting[waitingCount++] = state;
  }

  @Override
  protected void endQuery() {
    search.abandon();
    search.clear();
    waiting = NO_STATES;
    cursor.explorer = null;
    cursor.meter = StateCursor.IDLE;
    if (!isFilled) {
      clear();
    }
  }

  @Override
  void clear() {
    isFilled = false;
    cursor.values = StateCursor.NO_VALUES;
    cursor.objects = StateCursor.NO_OBJECTS;
  }
}
