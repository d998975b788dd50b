package dev.solvekit.statespace;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.statespace.dense.Divisor;

/**
 * One state of an {@link AxisSpace}, as a callback sees it. The search reuses this object, so it is
 * good only during the call that receives it.
 */
public final class AxisView {
  private final Ranking ranking;
  private final Axis[] axes;
  private final Divisor[] sizes;
  private final int[] values;

  /** The first axes again, so that finding one takes no loop. The last fills any that are over. */
  private final Axis first;

  private final Axis second;
  private final Axis third;

  AxisView(Ranking ranking) {
    this.ranking = ranking;
    axes = ranking.axes().toArray(new Axis[0]);
    sizes = new Divisor[axes.length];
    for (int place = 0; place < axes.length; place++) {
      sizes[place] = new Divisor(axes[place].size());
    }
    values = new int[axes.length];
    first = axes[0];
    second = axes[Math.min(1, axes.length - 1)];
    third = axes[Math.min(2, axes.length - 1)];
  }

  AxisView moveTo(int rank) {
    int rest = rank;
    for (int place = values.length - 1; place > 0; place--) {
      int higher = sizes[place].quotient(rest);
      values[place] = rest - higher * sizes[place].value + axes[place].min();
      rest = higher;
    }
    values[0] = rest + first.min();
    return this;
  }

  /** Returns this state's number on {@code axis}, which must be one of the space's. */
  public int get(Axis axis) {
    if (axis == first) {
      return values[0];
    }
    if (axis == second) {
      return values[1];
    }
    return axis == third ? values[2] : values[placeOf(axis)];
  }

  private int placeOf(Axis axis) {
    for (int place = 3; place < axes.length; place++) {
      if (axes[place] == axis) {
        return place;
      }
    }
    return ranking.placeOf(axis);
  }

  @Override
  public String toString() {
    return new AxisState(ranking, (int) ranking.rank(values)).toString();
  }
}
