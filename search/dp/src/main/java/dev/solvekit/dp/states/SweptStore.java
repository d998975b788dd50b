package dev.solvekit.dp.states;

import static dev.solvekit.core.internal.Meter.MAX_STRIDE;

import com.google.common.math.LongMath;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.Arrays;
import java.util.Collections;

/**
 * The table of a sweep: a window on the latest ranks, or else the whole table. When the sweep comes
 * to the window's end, the ranks that are still needed are copied to its start. Unlike a ring, that
 * leaves each slot a fixed distance from the loop's counter. Invariant: the ranks before
 * {@link #position} have been worked out, and those from the cursor's {@code firstRank} on are
 * kept.
 *
 * <p>Nobody says how far a recurrence reaches. The first window serves two values of the first
 * axis. If the recurrence reaches past that, the sweep starts again with several times the reach,
 * and so on. To spare the last and dearest of those rounds, a window that would be a good part of
 * the table is the whole table.
 */
abstract class SweptStore extends StateStore {
  private static final int GROWTH = 4;
  private static final int WHOLE_TABLE_SHARE = 4;

  /** A window is this many reaches long, so each value is copied half a time. */
  private static final int REACHES_PER_WINDOW = 3;

  /** A table this small is kept whole from the start. */
  private static final int SMALL_TABLE = 1 << 16;

  private final long size;
  private final SweepLoops loops;

  /** How far the recurrence may reach; the table's {@link #size} to keep all of it. */
  private long reach;

  long position;

  /** What the running query has been charged for the window. */
  private long heldBytes;

  /** Whether the window is there, and no batch of states was left half done. */
  private boolean isSound;

  private SweptStore(StateProblem problem, LoopCopies<? extends StateLoop> copies) {
    super(problem);
    loops = new SweepLoops(cursor, copies);
    size = problem.order().size();
    reach = firstReach();
  }

  private long firstReach() {
    long slice = problem.order().ranking.stride(0);
    return size <= SMALL_TABLE ? size : reachFor(LongMath.saturatedMultiply(2, slice), 1);
  }

  /**
   * Returns {@code wanted}, or the size if the table is not so many times as long as its window.
   */
  private long reachFor(long wanted, int share) {
    if (wanted > Memory.MAX_ARRAY_LENGTH) {
      return size;
    }
    return windowFor(wanted) * share >= size ? size : wanted;
  }

  private static long windowFor(long reach) {
    return REACHES_PER_WINDOW * (reach + MAX_STRIDE);
  }

  /** Returns how many ranks before the position must stay, and how many after it need a slot. */
  abstract long behind();

  abstract long ahead();

  /** Readies so many states from the position for their turn. */
  void prepare(int states, Memory memory) {}

  final boolean isWhole() {
    return cursor.reach == size;
  }

  @Override
  final boolean holds(long rank) {
    return isSound && rank < position && rank >= cursor.firstRank;
  }

  /** Whoever asks for one dropped state will ask for more, so the second sweep keeps them all. */
  @Override
  public final long solve(long rank, Meter meter) {
    if (isSound && rank < position && !holds(rank)) {
      keepAll();
    }
    return super.solve(rank, meter);
  }

  @Override
  public final void keepAll() {
    isSound &= isWhole();
    reach = size;
  }

  @Override
  final void cover(long from, long to, long horizon, Meter meter) {
    isSound &= from >= position || holds(from);
    long end = Math.min(horizon, from + MAX_STRIDE);
    while (!isSound || position < to) {
      if (!isSound) {
        start(meter.memory());
      }
      try {
        advanceTo(end, meter);
      } catch (Restart tooFar) {
        reach = reachFor(LongMath.saturatedMultiply(GROWTH, cursor.wantedReach), WHOLE_TABLE_SHARE);
      }
    }
  }

  private void start(Memory memory) {
    long capacity = reach == size ? size : windowFor(reach);
    cursor.values = StateCursor.NO_VALUES;
    cursor.objects = StateCursor.NO_OBJECTS;
    memory.release(heldBytes);
    heldBytes = 0;
    checkRoom(capacity, Long.BYTES, memory);
    allocateObjects(capacity, memory);
    cursor.values = memory.longs(capacity);
    heldBytes = capacity * Long.BYTES;
    cursor.reach = reach;
    cursor.firstRank = 0;
    position = 0;
    isSound = true;
  }

  /** Makes room for so many states, and for all that they may reach. */
  private void slide(int states) {
    int length = cursor.values.length;
    if (!isWhole() && position + states + ahead() > cursor.firstRank + length) {
      int dropped = (int) (position - behind() - cursor.firstRank);
      System.arraycopy(cursor.values, dropped, cursor.values, 0, length - dropped);
      if (ahead() > 0) {
        Arrays.fill(cursor.values, length - dropped, length, 0);
      }
      if (cursor.objects.length > 0) {
        // An object is charged when it fills an empty slot, so no filled slot may be lost.
        Collections.rotate(Arrays.asList(cursor.objects), -dropped);
      }
      cursor.firstRank += dropped;
    }
  }

  private void advanceTo(long end, Meter meter) {
    cursor.meter = meter;
    while (position < end) {
      int states = meter.spendUpTo(end - position);
      slide(states);
      isSound = false;
      prepare(states, meter.memory());
      loops.sweep(position, states);
      position += states;
      isSound = true;
    }
  }

  @Override
  final void copy(long from, int count, long[] into) {
    System.arraycopy(cursor.values, (int) (from - cursor.firstRank), into, 0, count);
  }

  @Override
  protected final void endQuery() {
    heldBytes = 0;
    cursor.meter = StateCursor.IDLE;
    // A table that was too large to keep must not be the end of queries that fit a window.
    if (cursor.values.length == 0) {
      reach = firstReach();
    }
  }

  @Override
  final void clear() {
    isSound = false;
    cursor.values = StateCursor.NO_VALUES;
  }

  /** The sweep of a recurrence that pulls. */
  static final class Pulling extends SweptStore {
    Pulling(StateProblem problem) {
      super(problem, StateLoop.Pulling.COPIES);
    }

    @Override
    long behind() {
      return Math.max(cursor.reach, MAX_STRIDE);
    }

    @Override
    long ahead() {
      return 0;
    }
  }

  /**
   * The sweep of a recurrence that pushes. Most of its window is the ranks that are still to come.
   */
  static final class Pushing extends SweptStore {
    private final long[] starts;
    private int started;

    Pushing(StateProblem problem, long[] starts) {
      super(problem, StateLoop.Pushing.COPIES);
      this.starts = Arrays.stream(starts).sorted().toArray();
    }

    @Override
    long behind() {
      return MAX_STRIDE;
    }

    @Override
    long ahead() {
      return cursor.reach;
    }

    @Override
    void prepare(int states, Memory memory) {
      started = position == 0 ? 0 : started;
      while (started < starts.length && starts[started] < position + states) {
        addStart(starts[started++], memory);
      }
    }
  }
}
