package dev.solvekit.geometry.boxes;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * The box that a {@link BoxSearch.Objective} is asked to bound. The objective may also narrow it,
 * and say which axis to halve next.
 *
 * <p>The search reuses this object, so it is good only during the call that receives it.
 */
public final class Box {
  /** The low and the high end of axis 0, then those of axis 1, and so on. */
  final int[] ends;

  long bound = Long.MIN_VALUE;
  long cutoff;
  int axisToSplit;
  boolean isEmpty;

  Box(int[] ends) {
    this.ends = ends.clone();
  }

  /** Returns the least value on {@code axis}. */
  public int low(int axis) {
    return ends[2 * axis];
  }

  /** Returns the greatest value on {@code axis}. */
  public int high(int axis) {
    return ends[2 * axis + 1];
  }

  /**
   * Rules out the points that are not from {@code least} to {@code most} on {@code axis}, and
   * returns whether that axis has a value left. This is how an objective states constraints: a box
   * that ends up empty is dropped, whatever its bound.
   */
  public boolean narrow(int axis, int least, int most) {
    int low = Math.max(low(axis), least);
    int high = Math.min(high(axis), most);
    ends[2 * axis] = low;
    ends[2 * axis + 1] = high;
    if (low > high) {
      isEmpty = true;
    }
    return low <= high;
  }

  /**
   * Returns the best score so far, or {@link Long#MAX_VALUE}. Any bound above it drops this box, so
   * an objective that has one need not look for a higher, even for a point.
   */
  public long cutoff() {
    return cutoff;
  }

  /**
   * Asks that this box be halved on {@code axis} instead of its widest. If that axis has just one
   * value, the first that has more is taken.
   */
  public void splitOn(int axis) {
    checkArgument(axis >= 0 && axis < axes(), "axis %s is outside 0 to %s", axis, axes() - 1);
    axisToSplit = axis;
  }

  int axes() {
    return ends.length / 2;
  }

  /** Returns the first axis that has more than one value, or the number of axes for a point. */
  int firstOpenAxis() {
    int axis = 0;
    while (axis < axes() && low(axis) == high(axis)) {
      axis++;
    }
    return axis;
  }

  int widestAxis() {
    int widest = 0;
    for (int axis = 1; axis < axes(); axis++) {
      if ((long) high(axis) - low(axis) > (long) high(widest) - low(widest)) {
        widest = axis;
      }
    }
    return widest;
  }

  /** Orders boxes by bound, and then by their first points. */
  boolean precedes(Box other) {
    return bound != other.bound
        ? bound < other.bound
        : startsBefore(ends, 0, other.ends, 0, axes());
  }

  /** Compares the first points of two boxes whose ends are stored from the given places on. */
  static boolean startsBefore(int[] one, int onePlace, int[] other, int otherPlace, int axes) {
    for (int low = 0; low < 2 * axes; low += 2) {
      if (one[onePlace + low] != other[otherPlace + low]) {
        return one[onePlace + low] < other[otherPlace + low];
      }
    }
    return false;
  }

  void copyFrom(Box other) {
    System.arraycopy(other.ends, 0, ends, 0, ends.length);
    bound = other.bound;
  }
}
