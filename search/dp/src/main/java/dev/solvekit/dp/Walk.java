package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkState;
import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Meter;

/**
 * Finds the order: a depth-first search, on a stack of its own, that hands each state to a
 * {@link Memo} after all that it depends on.
 *
 * <p>Having taken a step, the walk repeats it for as long as it can, and later closes that run from
 * its far end. In those two loops the next state is known without reading memory, which makes them
 * three times as fast as choosing a step afresh.
 */
final class Walk extends Filler {
  private static final byte UNSEEN = 0;
  private static final byte OPEN = 1;
  private static final byte CLOSED = 2;
  private static final int LONGEST_RUN = 1024;
  private static final byte[] NO_MARKS = {};

  private final Memo memo;
  private final long rowChangingSteps;
  private final OpenRuns open = new OpenRuns();
  private byte[] marks = NO_MARKS;
  private boolean isWalking;

  /** The closed states that the memo has yet to see. */
  private final int[] batch;

  private int batched;

  Walk(StateGraph graph, Memo memo) {
    super(graph);
    this.memo = memo;
    this.rowChangingSteps = graph.rowChangingSteps();
    this.batch = new int[Math.min(memo.batchSize(), graph.stateCount())];
  }

  @Override
  boolean isKnown(int state) {
    return !isWalking && marks.length > 0 && marks[state] == CLOSED;
  }

  @Override
  void cover(int from, int to, Meter meter) {
    checkState(!isWalking, "a table was read while it was being filled");
    meter.check();
    if (marks.length == 0) {
      byte[] unseen = meter.memory().bytes(graph.stateCount());
      graph.allocate(meter.memory());
      memo.allocate(meter.memory());
      marks = unseen;
    }
    isWalking = true;
    try {
      for (int root = from; root < to; root++) {
        if (marks[root] == UNSEEN && graph.hasData(graph.cellOf(root))) {
          descendFrom(root, meter);
        }
      }
      flush(meter);
    } finally {
      isWalking = false;
      forgetUnfinished();
      open.release(meter.memory());
    }
  }

  @Override
  void makeRoom() {
    if (memo.forgetValues()) {
      marks = NO_MARKS;
    }
  }

  private void descendFrom(int root, Meter meter) {
    openRun(root, 0, 0, meter);
    while (!open.isEmpty()) {
      int state = open.tip();
      long waiting = stepsToUnclosed(state);
      if (waiting == 0) {
        closeRun(meter);
      } else {
        // Changing rows first leaves the runs along a row for last, which suits the cache.
        long preferred = waiting & rowChangingSteps;
        int step = first(preferred != 0 ? preferred : waiting);
        int next = graph.target(state, step);
        openRun(next, next - state, graph.allowsRuns() ? 1L << step : 0, meter);
      }
    }
  }

  private long stepsToUnclosed(int state) {
    long waiting = 0;
    for (long left = graph.stepsFrom(state); left != 0; left = rest(left)) {
      waiting |= marks[graph.target(state, first(left))] != CLOSED ? Long.lowestOneBit(left) : 0;
    }
    return waiting;
  }

  /**
   * Opens {@code state}, and the unseen ones that follow by repeating the step in {@code repeat}.
   */
  private void openRun(int state, int stride, long repeat, Meter meter) {
    if (marks[state] == OPEN) {
      throw cycleThrough(state);
    }
    meter.tick();
    open.push(state, stride, meter.memory());
    marks[state] = OPEN;
    graph.explore(state);
    if ((graph.stepsFrom(state) & repeat) != 0) {
      int more = openOnwards(state, stride, repeat);
      open.extend(more);
      meter.spend(more);
      graph.explore(open.tip());
    }
  }

  /** A state that is not yet explored shows no steps, so it ends the run. */
  private int openOnwards(int state, int stride, long repeat) {
    int opened = 0;
    while (opened < LONGEST_RUN
        && (graph.stepsFrom(state) & repeat) != 0
        && marks[state + stride] == UNSEEN) {
      state += stride;
      marks[state] = OPEN;
      opened++;
    }
    return opened;
  }

  /** Closes the tip, and as many of the states before it in its run as then wait for nothing. */
  private void closeRun(Meter meter) {
    int most = Math.min(open.length(), batch.length - batched);
    int closed = closeBackwards(open.tip(), open.stride(), most);
    batched += closed;
    open.pop(closed);
    if (batched == batch.length) {
      flush(meter);
    }
  }

  private int closeBackwards(int state, int stride, int most) {
    int closed = 0;
    do {
      marks[state] = CLOSED;
      batch[batched + closed++] = state;
      state -= stride;
    } while (closed < most && isReadyInRun(state));
    return closed;
  }

  private boolean isReadyInRun(int state) {
    for (long left = graph.stepsFrom(state); left != 0; left = rest(left)) {
      if (marks[state + graph.stride(first(left))] != CLOSED) {
        return false;
      }
    }
    return true;
  }

  private void flush(Meter meter) {
    meter.spend(batched);
    memo.evaluate(batch, batched, meter.memory());
    batched = 0;
  }

  private void forgetUnfinished() {
    for (; !open.isEmpty(); open.pop(1)) {
      marks[open.tip()] = UNSEEN;
    }
    while (batched > 0) {
      marks[batch[--batched]] = UNSEEN;
    }
  }

  private GridCycleException cycleThrough(int state) {
    int[] cells =
        open.states().dropWhile(other -> other != state).map(graph::cellOf).toArray();
    return new GridCycleException(cells, graph.grid().columns());
  }
}
