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

  private final RankDigits digits;
  private final Divisor firstStride;
  private final Divisor secondStride;
  private int rank;

  AxisView(Ranking ranking) {
    this.ranking = ranking;
    arity = ranking.axes().size();
    digits = new RankDigits(ranking);
    first = ranking.axes().get(0);
    second = ranking.axes().get(arity > 1 ? 1 : 0);
    third = ranking.axes().get(arity > 2 ? 2 : 0);
    firstStride = digits.stride(0);
    secondStride = digits.stride(Math.min(1, arity - 1));
  }

  AxisView moveTo(int newRank) {
    rank = newRank;
    int a = firstStride.quotient(newRank);
    int afterFirst = newRank - a * firstStride.value;
    int b = secondStride.quotient(afterFirst);
    int rest = afterFirst - b * secondStride.value;
    firstValue = a + first.min();
    secondValue = b + second.min();
    thirdValue = (arity > 3 ? digits.stride(2).quotient(rest) : rest) + third.min();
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
    return axis == third ? thirdValue : digits.at(ranking.placeOf(axis), rank) + axis.min();
  }

  @Override
  public String toString() {
    return new AxisState(ranking, rank).toString();
  }
}
