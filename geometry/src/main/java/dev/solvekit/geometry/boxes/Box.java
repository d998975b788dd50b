package dev.solvekit.geometry.boxes;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/**
 * The box that a {@link BoxSearch.Objective} is asked to bound. The objective may also narrow it,
 * and say which axis to halve next.
 *
 * <p>The search reuses this object, so it is good only during the call that receives it.
 */
public final class Box {
  final int[] low;
  final int[] high;
  long bound;
  int axisToSplit;

  Box(int[] low, int[] high) {
    this.low = low.clone();
    this.high = high.clone();
  }

  /** Returns the least value on {@code axis}. */
  public int low(int axis) {
    return low[axis];
  }

  /** Returns the greatest value on {@code axis}. */
  public int high(int axis) {
    return high[axis];
  }

  /**
   * Rules out the points that are not from {@code least} to {@code most} on {@code axis}, and
   * returns whether that axis has a value left. This is how an objective states constraints: a box
   * that ends up empty is dropped, whatever its bound.
   */
  public boolean narrow(int axis, int least, int most) {
    low[axis] = Math.max(low[axis], least);
    high[axis] = Math.min(high[axis], most);
    return low[axis] <= high[axis];
  }

  /**
   * Asks that this box be halved on {@code axis} instead of its widest. If that axis has just one
   * value, the first that has more is taken.
   */
  public void splitOn(int axis) {
    checkArgument(
        axis >= 0 && axis < low.length, "axis %s is outside 0 to %s", axis, low.length - 1);
    axisToSplit = axis;
  }

  boolean isEmpty() {
    for (int axis = 0; axis < low.length; axis++) {
      if (low[axis] > high[axis]) {
        return true;
      }
    }
    return false;
  }

  /** Returns the first axis that has more than one value, or the number of axes for a point. */
  int firstOpenAxis() {
    int axis = 0;
    while (axis < low.length && low[axis] == high[axis]) {
      axis++;
    }
    return axis;
  }

  int widestAxis() {
    int widest = 0;
    for (int axis = 1; axis < low.length; axis++) {
      if ((long) high[axis] - low[axis] > (long) high[widest] - low[widest]) {
        widest = axis;
      }
    }
    return widest;
  }

  /** Orders boxes by bound, and then by their first points. */
  boolean precedes(Box other) {
    return bound != other.bound ? bound < other.bound : Arrays.compare(low, other.low) < 0;
  }

  void copyFrom(Box other) {
    System.arraycopy(other.low, 0, low, 0, low.length);
    System.arraycopy(other.high, 0, high, 0, low.length);
    bound = other.bound;
    axisToSplit = other.axisToSplit;
  }
}
