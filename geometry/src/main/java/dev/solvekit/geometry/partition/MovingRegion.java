package dev.solvekit.geometry.partition;

import static com.google.common.base.Preconditions.checkArgument;
import static java.lang.Math.max;
import static java.lang.Math.min;

import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.boxes.Box;
import dev.solvekit.geometry.prefixes.Outline;
import dev.solvekit.geometry.prefixes.PrefixTables;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A part: a {@link Region} whose eight <i>borders</i>, the first and the last of each kind of line,
 * follow axes of a {@link Box}. No cell is negative, so its total only grows as a border moves
 * outwards. Within a box it is least with all borders at the inner ends of their ranges, and most
 * with all at the outer ends.
 */
final class MovingRegion {
  /** The two ends of a border's range. */
  static final int OUTER = 0;

  static final int INNER = 1;

  static final int FIRST_DIAGONAL = 4;
  static final int LAST_DIAGONAL = 5;
  static final int FIRST_ANTIDIAGONAL = 6;
  private static final int BORDERS = 8;

  /** By border: the place of its outer end in {@link LineRanges}, and how far past that it lies. */
  private final int[] places = new int[BORDERS];

  private final int[] shifts = new int[BORDERS];

  /** A bit for each border that is not open. */
  private final int moving;

  private final @Nullable CutRectangle cutRectangle;

  MovingRegion(GridLine.Side[] sides, ToIntFunction<GridLine> axisOf) {
    for (int border = 0; border < BORDERS; border++) {
      places[border] = LineRanges.ZERO;
      shifts[border] = border % 2 == 0 ? -Integer.MAX_VALUE : Integer.MAX_VALUE;
    }
    int given = 0;
    for (GridLine.Side side : sides) {
      int isLast = side.isBefore ? 1 : 0;
      int border = side.line.kind.firstBorder + isLast;
      checkArgument(
          (given & (1 << border)) == 0,
          "a part has two borders that face the way of %s",
          side.line);
      places[border] = LineRanges.lowPlace(axisOf.applyAsInt(side.line)) + isLast;
      shifts[border] = side.shift;
      given |= 1 << border;
    }
    moving = given;
    int slants = given & -(1 << FIRST_DIAGONAL);
    cutRectangle = Integer.bitCount(slants) == 1
        ? new CutRectangle(places, shifts, Integer.numberOfTrailingZeros(slants))
        : null;
  }

  /** Returns the cells with all borders at their outer ends. */
  Region at(int[] ends) {
    return Region.all()
        .withinRows(end(ends, 0, OUTER), end(ends, 1, OUTER))
        .withinColumns(end(ends, 2, OUTER), end(ends, 3, OUTER))
        .withinDiagonals(end(ends, 4, OUTER), end(ends, 5, OUTER))
        .withinAntidiagonals(end(ends, 6, OUTER), end(ends, 7, OUTER));
  }

  /** Returns the axis of the border whose range leaves the most people undecided. */
  int loosestBorder(PrefixTables people, int[] ends) {
    int loosest = 0;
    long fewest = Long.MAX_VALUE;
    for (int left = moving; left != 0; left &= left - 1) {
      int place = places[Integer.numberOfTrailingZeros(left)];
      int outer = ends[place];
      ends[place] = ends[place ^ INNER];
      long total = total(people, ends, OUTER);
      ends[place] = outer;
      long ifLooser = ~(fewest - total) >> 63; // All ones, or 0.
      loosest ^= (loosest ^ place) & (int) ifLooser;
      fewest ^= (fewest ^ total) & ifLooser;
    }
    return LineRanges.axisOf(loosest);
  }

  /** Returns the total with all borders at one {@code side} of their ranges. */
  long total(PrefixTables people, int[] ends, int side) {
    long total =
        cutRectangle == null ? CutRectangle.OTHER_SHAPE : cutRectangle.total(people, ends, side);
    return total == CutRectangle.OTHER_SHAPE ? ofAnyShape(people, ends, side) : total;
  }

  private long ofAnyShape(PrefixTables people, int[] ends, int side) {
    return people.sum(Outline.of(
        max(0, end(ends, 0, side)),
        min(people.rows - 1, end(ends, 1, side)),
        max(0, end(ends, 2, side)),
        min(people.columns - 1, end(ends, 3, side)),
        end(ends, 4, side),
        end(ends, 5, side),
        end(ends, 6, side),
        end(ends, 7, side)));
  }

  private int end(int[] ends, int border, int side) {
    return ends[places[border] ^ side] + shifts[border];
  }
}
