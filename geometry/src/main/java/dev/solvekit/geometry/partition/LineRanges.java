package dev.solvekit.geometry.partition;

import dev.solvekit.geometry.boxes.Box;

/**
 * The positions that each line may have, as in a {@link Box}, but in a form that a border reads
 * with no branch. An axis has two <i>places</i>, for its low and its high end, that differ in the
 * lowest bit. Not thread-safe.
 */
final class LineRanges {
  /** The place of an axis that is always 0. */
  static final int ZERO = 0;

  private final int axes;
  final int[] ends;

  LineRanges(int axes) {
    this.axes = axes;
    ends = new int[lowPlace(axes)];
  }

  static int lowPlace(int axis) {
    return 2 * (axis + 1);
  }

  static int axisOf(int place) {
    return place / 2 - 1;
  }

  void copyFrom(Box box) {
    for (int axis = 0; axis < axes; axis++) {
      set(axis, box.low(axis), box.high(axis));
    }
  }

  void set(int axis, int low, int high) {
    ends[lowPlace(axis)] = low;
    ends[lowPlace(axis) + 1] = high;
  }
}
