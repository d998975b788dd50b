package dev.solvekit.statespace;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.statespace.dense.Divisor;
import java.util.Arrays;

/**
 * One state of an {@link AxisSpace}, as a callback sees it. The search reuses this object, so it is
 * good only during the call that receives it.
 */
public final class AxisView {
  private final Ranking ranking;
  private final int arity;

  /*
   * The first three axes and their values are fields, so that reading one takes no loop and no bounds
   * check. With fewer axes, the first stands in for those that are missing.
   */
  private final Axis first;
  private final Axis second;
  private final Axis third;
  private int firstValue;
  private int secondValue;
  private int thirdValue;

  /** For each axis, by how much the rank grows with its value. */
  private final Divisor[] strides;

  private final Divisor firstStride;
  private final Divisor secondStride;
  private int rank;

  /** The part of the rank that the third axis and those after it make. */
  private int rest;

  AxisView(Ranking ranking) {
    this.ranking = ranking;
    arity = ranking.axes().size();
    strides = new Divisor[arity];
    Arrays.setAll(strides, place -> new Divisor((int) ranking.stride(place)));
    first = ranking.axes().get(0);
    second = ranking.axes().get(arity > 1 ? 1 : 0);
    third = ranking.axes().get(arity > 2 ? 2 : 0);
    firstStride = strides[0];
    secondStride = strides[Math.min(1, arity - 1)];
  }

  AxisView moveTo(int newRank) {
    rank = newRank;
    int a = firstStride.quotient(newRank);
    int afterFirst = newRank - a * firstStride.value;
    int b = secondStride.quotient(afterFirst);
    rest = afterFirst - b * secondStride.value;
    firstValue = a + first.min();
    secondValue = b + second.min();
    thirdValue = (arity > 3 ? strides[2].quotient(rest) : rest) + third.min();
    return this;
  }

  /** Returns this state's number on {@code axis}, which must be one of the space's. */
  public int get(Axis axis) {
    if (axis == first) {
      return firstValue;
    }
    if (axis == second) {
      return secondValue;
    }
    return axis == third ? thirdValue : later(axis);
  }

  private int later(Axis axis) {
    int place = ranking.placeOf(axis);
    return strides[place].quotient(strides[place - 1].remainder(rest)) + axis.min();
  }

  @Override
  public String toString() {
    return new AxisState(ranking, rank).toString();
  }
}
