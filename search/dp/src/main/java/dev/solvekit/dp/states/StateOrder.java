package dev.solvekit.dp.states;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Ranks the states in the order of nested loops, the first axis outermost. It is a {@link Ranking}
 * in which a descending axis is mirrored, so a sweep always runs from rank 0 up. Immutable.
 */
public final class StateOrder {
  public final Ranking ranking;
  final int arity;

  /** For each axis: where its loop begins, where it ends, and 1 or -1 for its way. */
  final int[] origins;

  final int[] ends;
  final int[] directions;
  final Axis[] axes;
  final int[] mins;
  final int[] sizes;

  /** By how much the rank grows with the value of each axis; it may fall. */
  final long[] strides;

  /** The last three axes. The first stands in for one that is missing. */
  final Axis outer;

  final Axis middle;
  final Axis last;
  final long outerStride;

  public StateOrder(Ranking ranking, List<Axis> descending) {
    descending.forEach(ranking::placeOf);
    List<Axis> axes = ranking.axes();
    this.ranking = ranking;
    this.arity = axes.size();
    this.origins = axes.stream()
        .mapToInt(axis -> descending.contains(axis) ? axis.max() : axis.min())
        .toArray();
    this.ends = axes.stream()
        .mapToInt(axis -> descending.contains(axis) ? axis.min() : axis.max())
        .toArray();
    this.directions =
        axes.stream().mapToInt(axis -> descending.contains(axis) ? -1 : 1).toArray();
    this.sizes = axes.stream().mapToInt(Axis::size).toArray();
    this.mins = axes.stream().mapToInt(Axis::min).toArray();
    this.axes = axes.toArray(new Axis[0]);
    this.strides = new long[arity];
    Arrays.setAll(strides, place -> directions[place] * ranking.stride(place));
    this.outer = axes.get(Math.max(0, arity - 3));
    this.middle = axes.get(Math.max(0, arity - 2));
    this.last = axes.get(arity - 1);
    this.outerStride = strides[Math.max(0, arity - 3)];
  }

  long size() {
    return ranking.size();
  }

  boolean isMirrored() {
    return Ints.contains(directions, -1);
  }

  /** Returns the rank of a state, or names what is wrong with it. */
  public long rank(int... state) {
    if (state.length != arity) {
      return ranking.rank(state);
    }
    long rank = 0;
    for (int place = 0; place < arity; place++) {
      long turn = ((long) state[place] - origins[place]) * directions[place];
      if (turn < 0 || turn >= sizes[place]) {
        return ranking.rank(state);
      }
      rank = rank * sizes[place] + turn;
    }
    return rank;
  }

  void unrank(long rank, int[] state) {
    long rest = rank;
    for (int place = arity - 1; place > 0; place--) {
      long outer = rest / sizes[place];
      state[place] = origins[place] + directions[place] * (int) (rest - outer * sizes[place]);
      rest = outer;
    }
    state[0] = origins[0] + directions[0] * (int) rest;
  }

  public List<Integer> stateAt(long rank) {
    int[] state = new int[arity];
    unrank(rank, state);
    return List.copyOf(Ints.asList(state));
  }

  /** Returns a state as messages show it: {@code (2, 5)}. */
  public static String format(List<Integer> state) {
    return state.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
  }
}
