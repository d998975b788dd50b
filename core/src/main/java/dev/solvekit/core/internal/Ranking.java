package dev.solvekit.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import dev.solvekit.core.Axis;
import java.util.List;
import java.util.Set;

/**
 * Numbers the states over some axes from 0, in mixed radix, as an array of arrays would: the last
 * axis changes fastest.
 *
 * <pre>
 *   axes     row 0..2   heading 1..4
 *   strides  4          1              rank(2, 3) = 2 * 4 + (3 - 1) * 1 = 10
 * </pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class Ranking {
  private final List<Axis> axes;
  private final Axis[] byPlace;
  private final long[] strides;
  private final long size;

  /** Refuses no axes, an axis that is given twice, and more states than a {@code long} counts. */
  public Ranking(List<Axis> axes) {
    this.axes = List.copyOf(axes);
    checkArgument(!axes.isEmpty(), "a state needs an axis");
    checkArgument(
        Set.copyOf(axes).size() == axes.size(),
        "an axis is given twice in %s; make one for each number",
        axes);
    byPlace = axes.toArray(Axis[]::new);
    strides = new long[axes.size()];
    long states = 1;
    for (int place = strides.length - 1; place >= 0; place--) {
      strides[place] = states;
      states = LongMath.saturatedMultiply(states, axes.get(place).size());
    }
    checkArgument(states < Long.MAX_VALUE, "the axes %s have 2^63 states or more", axes);
    size = states;
  }

  public List<Axis> axes() {
    return axes;
  }

  /** Returns the number of states, which may be more than an array holds. */
  public long size() {
    return size;
  }

  /** Returns by how much the rank grows with the value of the axis at {@code place}. */
  public long stride(int place) {
    return strides[place];
  }

  /** Returns where {@code axis} stands among the axes, or refuses it. */
  public int placeOf(Axis axis) {
    for (int place = 0; place < byPlace.length; place++) {
      if (byPlace[place] == axis) {
        return place;
      }
    }
    boolean hasTwin = axes.stream().anyMatch(own -> own.toString().equals(axis.toString()));
    throw new IllegalArgumentException(
        axis + " is not one of the axes " + axes + (hasTwin ? ": an axis equals only itself" : ""));
  }

  /** Returns the rank of the state with one value for each axis, or names what is wrong. */
  public long rank(int... values) {
    checkArgument(
        values.length == strides.length,
        "expected a value for each of the axes %s, not %s values",
        axes,
        values.length);
    long rank = 0;
    for (int place = 0; place < values.length; place++) {
      Axis axis = axes.get(place);
      checkArgument(axis.contains(values[place]), "%s is outside %s", values[place], axis);
      rank += (values[place] - axis.min()) * strides[place];
    }
    return rank;
  }

  /** Returns the value of the axis at {@code place} in the state of {@code rank}. */
  public int valueAt(long rank, int place) {
    Axis axis = axes.get(place);
    return axis.min() + (int) (rank / strides[place] % axis.size());
  }
}
