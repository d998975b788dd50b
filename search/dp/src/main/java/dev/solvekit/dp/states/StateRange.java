package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.core.internal.Meter.MAX_STRIDE;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.DoubleKeys;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.util.Arrays;
import java.util.OptionalLong;

/** The states of a table that lie within a range on each axis, and scans over them. Immutable. */
public final class StateRange {
  /** Takes the bits of consecutive ranks. */
  public interface Run {
    void accept(long firstRank, long[] bits, int count);
  }

  /**
   * Takes the bits of one state, and the state as an offset from the range's least on each axis.
   */
  public interface Visit {
    void accept(int[] offsets, long bits);
  }

  /** The bits of a state, and its rank. */
  public record Found(long rank, long bits) {}

  public final StateStore store;
  private final StateOrder order;
  private final int[] lows;
  private final int[] highs;

  /** What a scan shows for a state without an option. */
  private final OptionalLong fallback;

  private StateRange(StateStore store, int[] lows, int[] highs, OptionalLong fallback) {
    this.fallback = fallback;
    this.store = store;
    this.order = store.problem.order();
    this.lows = lows;
    this.highs = highs;
  }

  public static StateRange all(StateStore store) {
    return new StateRange(
        store,
        store.problem.order().ranking.axes().stream().mapToInt(Axis::min).toArray(),
        store.problem.order().ranking.axes().stream().mapToInt(Axis::max).toArray(),
        OptionalLong.empty());
  }

  public StateRange where(Axis axis, int min, int max) {
    int place = order.ranking.placeOf(axis);
    checkArgument(
        lows[place] <= min && min <= max && max <= highs[place],
        "%s..%s is not a part of %s..%s, which the table has of %s",
        min,
        max,
        lows[place],
        highs[place],
        axis);
    StateRange part = new StateRange(store, lows.clone(), highs.clone(), fallback);
    part.lows[place] = min;
    part.highs[place] = max;
    return part;
  }

  /** Returns this range of a table of options, with a value for the states that have none. */
  public StateRange orElse(long fallback) {
    return new StateRange(store, lows, highs, OptionalLong.of(fallback));
  }

  /** Returns the bits that this range shows for those of the store. */
  public long shown(long bits) {
    return fallback.isPresent() && bits == store.problem.noOption() ? fallback.getAsLong() : bits;
  }

  /** Returns how many values the range has on an axis. */
  public int sizeAt(int place) {
    return highs[place] - lows[place] + 1;
  }

  public long size() {
    long size = 1;
    for (int place = 0; place < lows.length; place++) {
      size *= sizeAt(place);
    }
    return size;
  }

  /** Works out every state, and hands them to {@code run} in the order of their ranks. */
  public void scan(Meter meter, Run run) {
    int inner = lows.length - 1;
    while (inner > 0 && sizeAt(inner) == order.ranking.axes().get(inner).size()) {
      inner--;
    }
    long length = sizeAt(inner) * order.ranking.stride(inner);
    long[] bits = meter.memory().longs(Math.min(length, MAX_STRIDE));
    int[] start = corner(true);
    int[] end = corner(false);
    long horizon = order.rank(end) + 1;
    int[] state = start.clone();
    long unchecked = 0;
    do {
      long from = order.rank(state);
      for (long rank = from; rank < from + length; rank += bits.length) {
        int count = (int) Math.min(bits.length, from + length - rank);
        store.cover(rank, rank + count, horizon, meter);
        store.copy(rank, count, bits);
        if (fallback.isPresent()) {
          replace(bits, count, store.problem.noOption(), fallback.getAsLong());
        }
        run.accept(rank, bits, count);
        unchecked += count;
        if (unchecked >= MAX_STRIDE) {
          meter.check();
          unchecked = 0;
        }
      }
    } while (moveOn(state, inner - 1, start, end));
  }

  private static void replace(long[] bits, int count, long old, long value) {
    for (int i = 0; i < count; i++) {
      if (bits[i] == old) {
        bits[i] = value;
      }
    }
  }

  /** Returns the state of the range with the least rank, or else that with the greatest. */
  private int[] corner(boolean isFirst) {
    int[] corner = new int[lows.length];
    Arrays.setAll(
        corner, place -> order.directions[place] > 0 == isFirst ? lows[place] : highs[place]);
    return corner;
  }

  /** Steps the loops over the axes up to {@code innermost}, and returns whether they go on. */
  private boolean moveOn(int[] state, int innermost, int[] start, int[] end) {
    for (int place = innermost; place >= 0; place--) {
      if (state[place] != end[place]) {
        state[place] += order.directions[place];
        return true;
      }
      state[place] = start[place];
    }
    return false;
  }

  /** Works out every state, and hands them to {@code visit} one by one. */
  public void visit(Meter meter, Visit visit) {
    int[] offsets = new int[lows.length];
    scan(meter, (firstRank, bits, count) -> {
      for (int i = 0; i < count; i++) {
        order.unrank(firstRank + i, offsets);
        for (int place = 0; place < offsets.length; place++) {
          offsets[place] -= lows[place];
        }
        visit.accept(offsets, bits[i]);
      }
    });
  }

  /**
   * Returns the state with the greatest or the least value. Among equals it is the first when every
   * axis ascends, whatever the sweep's order.
   */
  public Found extreme(boolean isGreatest, Meter meter) {
    Extreme extreme = new Extreme(isGreatest);
    scan(meter, extreme);
    return new Found(extreme.rank, extreme.bits);
  }

  private final class Extreme implements Run {
    private final boolean isMirrored = order.isMirrored();
    private final boolean isDouble = store.problem.kind() == Kind.DOUBLES;
    private final int[] state = new int[lows.length];

    /** Complementing the keys turns the least into the greatest. */
    private final long flip;

    private long key = Long.MIN_VALUE;
    private long rank = -1;
    private long bits;

    Extreme(boolean isGreatest) {
      flip = isGreatest ? 0 : -1;
    }

    @Override
    public void accept(long firstRank, long[] run, int count) {
      for (int i = nextRival(run, 0, count); i < count; i = nextRival(run, i + 1, count)) {
        if (rank < 0 || keyOf(run[i]) > key || plainRank(firstRank + i) < plainRank(rank)) {
          key = keyOf(run[i]);
          rank = firstRank + i;
          bits = run[i];
        }
      }
    }

    /** Skips the values that cannot take the lead, in a loop that does nothing else. */
    private int nextRival(long[] run, int from, int count) {
      boolean tiesCount = isMirrored || rank < 0;
      if (!tiesCount && key == Long.MAX_VALUE) {
        return count;
      }
      long least = tiesCount ? key : key + 1;
      for (int i = from; i < count; i++) {
        if (keyOf(run[i]) >= least) {
          return i;
        }
      }
      return count;
    }

    private long keyOf(long value) {
      return (isDouble ? DoubleKeys.of(Double.longBitsToDouble(value)) : value) ^ flip;
    }

    private long plainRank(long sweptRank) {
      order.unrank(sweptRank, state);
      return order.ranking.rank(state);
    }
  }
}
