package dev.solvekit.geometry.partition;

import static com.google.common.base.Preconditions.checkArgument;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.core.Grid;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.Region.Corner;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.Box;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A part: a {@link Region} whose eight <i>borders</i>, the first and the last of each kind of line,
 * follow axes of a {@link Box}. No cell is negative, so its total only grows as a border moves
 * outwards. Within a box it is least with all borders at the inner ends of their ranges, and most
 * with all at the outer ends. A set of borders has a bit for each.
 */
final class MovingRegion {
  private static final int BORDERS = 8;
  private static final int ALL_BORDERS = (1 << BORDERS) - 1;
  private static final int FIRST_DIAGONAL = 4;
  private static final int LAST_DIAGONAL = 5;
  private static final int FIRST_ANTIDIAGONAL = 6;

  /** The corner that each slanted border cuts off. */
  private static final List<Corner> CORNERS =
      List.of(Corner.TOP_RIGHT, Corner.BOTTOM_LEFT, Corner.TOP_LEFT, Corner.BOTTOM_RIGHT);

  private static final int OPEN = -1;
  private static final int FAR = Integer.MAX_VALUE;

  /** The axis that each border follows, unless it is {@link #OPEN}. */
  private final int[] axes = new int[BORDERS];

  private final int[] shifts = new int[BORDERS];

  /** The slanted border if there is just one, and otherwise {@link #OPEN}. */
  private final int onlySlant;

  MovingRegion(GridLine.Side[] sides, ToIntFunction<GridLine> axisOf) {
    Arrays.fill(axes, OPEN);
    for (GridLine.Side side : sides) {
      int border = side.line.kind.firstBorder + (side.isBefore ? 1 : 0);
      checkArgument(
          axes[border] == OPEN, "a part has two borders that face the way of %s", side.line);
      axes[border] = axisOf.applyAsInt(side.line);
      shifts[border] = side.shift;
    }
    int[] slants = IntStream.range(FIRST_DIAGONAL, BORDERS)
        .filter(border -> axes[border] != OPEN)
        .toArray();
    onlySlant = slants.length == 1 ? slants[0] : OPEN;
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

  long least(RegionSums people, Grid grid, Box box) {
    return total(people, grid, box, ALL_BORDERS);
  }

  long most(RegionSums people, Grid grid, Box box) {
    return total(people, grid, box, 0);
  }

  /** Returns the axis of the border whose range leaves the most people undecided. */
  int loosestBorder(RegionSums people, Grid grid, Box box) {
    int loosest = 0;
    long fewest = Long.MAX_VALUE;
    for (int border = BORDERS - 1; border >= 0; border--) {
      int axis = axes[border];
      if (axis != OPEN && box.low(axis) < box.high(axis)) {
        long total = total(people, grid, box, 1 << border);
        loosest = total < fewest ? axis : loosest;
        fewest = Math.min(fewest, total);
      }
    }
    return loosest;
  }

  /** Returns the total with the borders in {@code inner} at their inner ends, and the rest out. */
  private long total(RegionSums people, Grid grid, Box box, int inner) {
    int top = max(0, end(box, 0, inner));
    int bottom = min(grid.rows() - 1, end(box, 1, inner));
    int left = max(0, end(box, 2, inner));
    int right = min(grid.columns() - 1, end(box, 3, inner));
    if (top > bottom || left > right) {
      return 0;
    }
    if (onlySlant != OPEN) {
      // Most parts are a rectangle less one corner, which is much quicker to sum.
      long line = end(box, onlySlant, inner);
      boolean isTop = onlySlant % 2 == 0;
      boolean isLeft = onlySlant == LAST_DIAGONAL || onlySlant == FIRST_ANTIDIAGONAL;
      int row = isTop ? top : bottom;
      int column = isLeft ? left : right;
      long corner = onlySlant < FIRST_ANTIDIAGONAL ? row - column : row + column;
      long leg = max(0, isTop ? line - corner : corner - line);
      if (leg <= min(bottom - top, right - left) + 1) {
        return people.sumRectangle(top, left, bottom - top + 1, right - left + 1)
            - people.sumRightTriangle(
                row, column, CORNERS.get(onlySlant - FIRST_DIAGONAL), (int) leg);
      }
    }
    return people.sum(Region.all()
        .withinRows(top, bottom)
        .withinColumns(left, right)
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
