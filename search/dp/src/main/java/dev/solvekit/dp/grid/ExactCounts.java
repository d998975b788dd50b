package dev.solvekit.dp.grid;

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
 *        1    readers            slot in the BigCountPool
 * </pre>
 *
 * <p>A table adds up a big count at once and keeps it. A single query only notes the order of the
 * big states and how many steps will read each; {@link #finish} then adds them up, and frees each
 * after its last reader. So it holds one front of big counts and not the whole grid's.
 */
public final class ExactCounts extends Evaluator {
  private static final long BIG = Long.MIN_VALUE;
  private static final long READER = 1L << Integer.SIZE;
  private static final long SLOT = READER - 1;

  /** A count with this many readers is kept for good, as one more would not fit the field. */
  private static final int MOST_READERS = Integer.MAX_VALUE;

  private final boolean keepsAll;
  private final BigCountPool pool = new BigCountPool();
  private final BigCount zero = new BigCount();
  private final BigCount smallTerm = new BigCount();
  private int[] deferred = {};
  private int deferredCount;

  private ExactCounts(GridCursor at, boolean keepsAll) {
    super(at);
    this.keepsAll = keepsAll;
  }

  public static ExactCounts forTable(GridCursor at) {
    return new ExactCounts(at, true);
  }

  public static ExactCounts forOneQuery(GridCursor at) {
    return new ExactCounts(at, false);
  }

  @Override
  long evaluate(GridCalls loop, Meter meter) {
    long paths = at.isEnd() ? 1 : 0;
    long signs = 0;
    for (long left = at.steps; left != 0; left = rest(left)) {
      long more = at.valueAfter(first(left));
      paths += more;
      signs |= more | paths;
    }
    if (signs >= 0) {
      return paths;
    }
    return keepsAll ? BIG | addUp(meter.memory()) : defer(meter.memory());
  }

  /** Adds up the big counts of a single query, one node each, and returns that of its start. */
  public BigInteger finish(int start, PathMemo table, Meter meter) {
    Memory memory = meter.memory();
    boolean keepsSteps = keepsSteps();
    for (int i = 0; i < deferredCount; i++) {
      meter.tick();
      int state = deferred[i];
      long value = at.memo.valueOf(state);
      if (keepsSteps) {
        at.state = state;
        at.steps = value & SLOT;
      } else {
        at.moveTo(state);
        table.loop.gatherSteps(at);
      }
      at.memo.put(state, (value & ~SLOT) | addUp(memory));
    }
    return countOf(start);
  }

  /** Returns the count of a state that was asked for. */
  public BigInteger countOf(int state) {
    long value = at.hasData(state) ? at.memo.valueOf(state) : 0;
    return value >= 0 ? BigInteger.valueOf(value) : pool.get((int) value).toBigInteger();
  }

  private long defer(Memory memory) {
    for (long left = at.steps; left != 0; left = rest(left)) {
      int next = at.target(first(left));
      long value = at.memo.valueOf(next);
      if (isFreeable(value)) {
        at.memo.put(next, value + READER);
      }
    }
    deferred = memory.ensure(deferred, deferredCount + 1L);
    deferred[deferredCount++] = at.state;
    return BIG | (at.steps & SLOT);
  }

  /**
   * Returns whether the slot's field can tell all about the steps of a state that has no slot yet.
   */
  private boolean keepsSteps() {
    return !at.isLayered && at.targets.length <= Integer.SIZE;
  }

  /** Adds up the count of the state in hand, and returns its slot. */
  private int addUp(Memory memory) {
    int slot = pool.take(memory);
    BigCount paths = pool.get(slot);
    BigCount soFar = read(at.target(first(at.steps)), paths, memory);
    if (rest(at.steps) == 0) {
      paths.setSum(soFar, zero, memory);
    }
    for (long left = rest(at.steps); left != 0; left = rest(left)) {
      paths.setSum(soFar, read(at.target(first(left)), smallTerm, memory), memory);
      soFar = paths;
    }
    return slot;
  }

  /**
   * Returns a state's count; a small one is first put into {@code spare}. A big one that has had
   * its last reader is freed, and stays as it is until the next slot is taken.
   */
  private BigCount read(int state, BigCount spare, Memory memory) {
    long value = at.memo.valueOf(state);
    if (value >= 0) {
      return spare.set(value);
    }
    if (!keepsAll && isFreeable(value)) {
      at.memo.put(state, value - READER);
      if (readers(value) == 1) {
        pool.free((int) value, memory);
      }
    }
    return pool.get((int) value);
  }

  private static boolean isFreeable(long value) {
    return value < 0 && readers(value) != MOST_READERS;
  }

  private static int readers(long value) {
    return (int) ((value & ~BIG) >>> Integer.SIZE);
  }
}
