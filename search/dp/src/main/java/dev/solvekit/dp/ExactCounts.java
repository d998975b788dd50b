package dev.solvekit.dp;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.counting.BigCount;
import dev.solvekit.dp.counting.BigCountPool;
import java.math.BigInteger;

/**
 * The number of paths from each state. A count that fits a {@code long} is the state's value. Any
 * other is <i>big</i>, and the value is negative:
 *
 * <pre>
 *   bit  63   62 .......... 32   31 ........... 0
 *        1    readers            slot in BigCountPool
 * </pre>
 *
 * <p>A table adds up a big count at once and keeps it. A single query only notes the order of the
 * big states and how many steps will read each; {@link #finish} then adds them up, and frees each
 * after its last reader. So it holds one front of big counts and not the whole grid's.
 */
final class ExactCounts extends LongMemo {
  private static final long BIG = Long.MIN_VALUE;
  private static final long READER = 1L << Integer.SIZE;

  /** A count with this many readers is kept for good, as one more would not fit the field. */
  private static final int MOST_READERS = Integer.MAX_VALUE;

  private final boolean keepsAll;
  private final BigCountPool bigCounts = new BigCountPool();
  private final BigCount zero = new BigCount();
  private final BigCount smallTerm = new BigCount();
  private int[] deferred = {};
  private int deferredCount;

  private ExactCounts(StateGraph graph, boolean keepsAll) {
    super(graph);
    this.keepsAll = keepsAll;
  }

  static ExactCounts forTable(StateGraph graph) {
    return new ExactCounts(graph, true);
  }

  static ExactCounts forOneQuery(StateGraph graph) {
    return new ExactCounts(graph, false);
  }

  @Override
  public void evaluate(int[] states, int count, Memory memory) {
    for (int i = 0; i < count; i++) {
      int state = states[i];
      long steps = graph.stepsFrom(state);
      long paths = emptyPaths(state, steps);
      long signs = 0;
      for (long left = steps; left != 0; left = rest(left)) {
        long more = values[graph.target(state, first(left))];
        paths += more;
        signs |= more | paths;
      }
      if (signs >= 0) {
        values[state] = paths;
      } else if (keepsAll) {
        addUp(state, steps, memory);
      } else {
        defer(state, steps, memory);
      }
    }
  }

  /** Adds up the big counts of a single query, one node each, and returns that of its start. */
  BigInteger finish(int start, Meter meter) {
    for (int i = 0; i < deferredCount; i++) {
      meter.tick();
      long steps = graph.stepsFrom(deferred[i]);
      addUp(deferred[i], steps, meter.memory());
      freeWhatWasRead(deferred[i], steps, meter.memory());
    }
    return countOf(start);
  }

  BigInteger countOf(int state) {
    long value = graph.hasData(graph.cellOf(state)) ? values[state] : 0;
    return value >= 0 ? BigInteger.valueOf(value) : bigCounts.get((int) value).toBigInteger();
  }

  private void defer(int state, long steps, Memory memory) {
    for (long left = steps; left != 0; left = rest(left)) {
      int next = graph.target(state, first(left));
      if (isFreeable(next)) {
        values[next] += READER;
      }
    }
    values[state] = BIG;
    deferred = memory.ensure(deferred, deferredCount + 1L);
    deferred[deferredCount++] = state;
  }

  private void addUp(int state, long steps, Memory memory) {
    int slot = bigCounts.take(memory);
    BigCount paths = bigCounts.get(slot);
    BigCount soFar = termOf(graph.target(state, first(steps)), paths);
    if (rest(steps) == 0) {
      paths.setSum(soFar, zero, memory);
    }
    for (long left = rest(steps); left != 0; left = rest(left)) {
      paths.setSum(soFar, termOf(graph.target(state, first(left)), smallTerm), memory);
      soFar = paths;
    }
    values[state] = (keepsAll ? BIG : values[state]) | slot;
  }

  /** Returns a state's count; a small one is first put into {@code spare}. */
  private BigCount termOf(int state, BigCount spare) {
    return values[state] >= 0 ? spare.set(values[state]) : bigCounts.get((int) values[state]);
  }

  private void freeWhatWasRead(int state, long steps, Memory memory) {
    for (long left = steps; left != 0; left = rest(left)) {
      int next = graph.target(state, first(left));
      if (isFreeable(next)) {
        values[next] -= READER;
        if (readers(next) == 0) {
          bigCounts.free((int) values[next], memory);
        }
      }
    }
  }

  private boolean isFreeable(int state) {
    return values[state] < 0 && readers(state) != MOST_READERS;
  }

  private int readers(int state) {
    return (int) ((values[state] & ~BIG) >>> Integer.SIZE);
  }
}
