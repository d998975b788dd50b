package dev.solvekit.geometry.partition;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * A part: a {@link Region} whose eight <i>borders</i>, the first and the last of each kind of line,
 * follow axes of a {@link Box}. No cell is negative, so its total only grows as a border moves
 * outwards. Within a box it is least with all borders at the inner ends of their ranges, and most
 * with all at the outer ends. A set of borders has a bit for each.
 */
final class MovingRegion {
  private static final int BORDERS = 8;
  private static final int ALL_BORDERS = (1 << BORDERS) - 1;
  private static final int OPEN = -1;
  private static final int FAR = Integer.MAX_VALUE;

  /** The axis that each border follows, unless it is {@link #OPEN}. */
  private final int[] axes = new int[BORDERS];

  private final int[] shifts = new int[BORDERS];

  MovingRegion(GridLine.Side[] sides, ToIntFunction<GridLine> axisOf) {
    Arrays.fill(axes, OPEN);
    for (GridLine.Side side : sides) {
      int border = side.line.kind.firstBorder + (side.isBefore ? 1 : 0);
      checkArgument(
          axes[border] == OPEN, "a part has two borders that face the way of %s", side.line);
      axes[border] = axisOf.applyAsInt(side.line);
      shifts[border] = side.shift;
    }
  }

  /** Returns the cells when each axis has its {@code position}. */
  Region at(IntUnaryOperator position) {
    int[] ends = new int[BORDERS];
    Arrays.setAll(
        ends,
        border -> axes[border] == OPEN
            ? far(border)
            : position.applyAsInt(axes[border]) + shifts[border]);
    return Region.all()
        .withinRows(ends[0], ends[1])
        .withinColumns(ends[2], ends[3])
        .withinDiagonals(ends[4], ends[5])
        .withinAntidiagonals(ends[6], ends[7]);
  }

  long least(RegionSums people, Box box) {
    return total(people, box, ALL_BORDERS);
  }

  long most(RegionSums people, Box box) {
    return total(people, box, 0);
  }

  /** Returns the axis of the border whose range leaves the most people undecided. */
  int loosestBorder(RegionSums people, Box box) {
    int loosest = 0;
    long fewest = Long.MAX_VALUE;
    for (int border = BORDERS - 1; border >= 0; border--) {
      int axis = axes[border];
      if (axis != OPEN && box.low(axis) < box.high(axis)) {
        long total = total(people, box, 1 << border);
        loosest = total < fewest ? axis : loosest;
        fewest = Math.min(fewest, total);
      }
    }
    return loosest;
  }

  /** Returns the total with the borders in {@code inner} at their inner ends, and the rest out. */
  private long total(RegionSums people, Box box, int inner) {
    return people.sum(Region.all()
        .withinRows(end(box, 0, inner), end(box, 1, inner))
        .withinColumns(end(box, 2, inner), end(box, 3, inner))
        .withinDiagonals(end(box, 4, inner), end(box, 5, inner))
        .withinAntidiagonals(end(box, 6, inner), end(box, 7, inner)));
  }

  private int end(Box box, int border, int inner) {
    int axis = axes[border];
    if (axis == OPEN) {
      return far(border);
    }
    boolean isHigh = ((border ^ (inner >> border)) & 1) != 0;
    return (isHigh ? box.high(axis) : box.low(axis)) + shifts[border];
  }

  private static int far(int border) {
    return border % 2 == 0 ? -FAR : FAR;
  }
}
