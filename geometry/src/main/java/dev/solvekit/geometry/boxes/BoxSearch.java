package dev.solvekit.geometry.boxes;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the integer point of a box that has the least score, by branch and bound. Among equals it
 * finds the first: the least on axis 0, then on axis 1, and so on.
 *
 * <pre>{@code
 * // The x and y whose product is nearest to 1,000,003.
 * BoxSearch.Minimum nearest = BoxSearch.over(2, 999).and(2, 9999)
 *     .minimize(box -> {
 *       long least = (long) box.low(0) * box.low(1);
 *       long most = (long) box.high(0) * box.high(1);
 *       return Math.max(0, Math.max(least - 1_000_003, 1_000_003 - most));
 *     })
 *     .orElseThrow();
 * }</pre>
 *
 * <p>A node is one box bounded. Their number depends on the bounds: from a few for each bit of the
 * ranges, to twice the points. A box that waits holds 16 bytes, and 8 more for each axis. A search
 * that is stopped gives the least score still possible, and the best point that it has seen, if
 * any.
 *
 * <p>Immutable and thread-safe.
 */
public final class BoxSearch {
  /** The function to minimize, stated for whole boxes. */
  @FunctionalInterface
  public interface Objective {
    /**
     * Returns a number that no point of {@code box} scores less than; if the box is one point, that
     * point's score. To rule points out, {@linkplain Box#narrow narrow} the box.
     */
    long bound(Box box);
  }

  /** The ranges, laid out as the ends of a {@link Box}. So is the guess. */
  private final int[] ends;

  private final int @Nullable [] guess;

  private BoxSearch(int[] ends, int @Nullable [] guess) {
    this.ends = ends;
    this.guess = guess;
  }

  /**
   * Starts with axis 0, from {@code low} to {@code high}. If {@code low > high} it has no value.
   */
  public static BoxSearch over(int low, int high) {
    return new BoxSearch(new int[] {low, high}, null);
  }

  /** Adds the next axis, from {@code low} to {@code high}. */
  public BoxSearch and(int low, int high) {
    checkState(guess == null, "add the axes before the guess");
    return new BoxSearch(Ints.concat(ends, new int[] {low, high}), null);
  }

  /**
   * Scores {@code point} first. The answer is the same, but a good guess drops boxes sooner, and a
   * search that is stopped has it to show.
   */
  public BoxSearch guess(int... point) {
    Box box = new Box(ends);
    checkArgument(
        point.length == box.axes(), "the guess has %s axes, not %s", point.length, box.axes());
    for (int axis = 0; axis < point.length; axis++) {
      if (!box.narrow(axis, point[axis], point[axis])) {
        throw new IllegalArgumentException(
            "the guess of " + point[axis] + " is outside the range of axis " + axis);
      }
    }
    return new BoxSearch(ends, box.ends);
  }

  /** Returns the first point of least score; it is impossible if every point is ruled out. */
  public Outcome<Minimum> minimize(Objective objective) {
    return minimize(objective, Budget.unlimited());
  }

  /** Returns the first point of least score, unless the budget runs out first. */
  public Outcome<Minimum> minimize(Objective objective, Budget budget) {
    requireNonNull(objective);
    for (int low = 0; low < ends.length; low += 2) {
      if (ends[low] > ends[low + 1]) {
        return Outcome.impossible();
      }
    }
    return Meter.run(budget, meter -> new BestFirstSearch(ends, objective, meter).run(guess));
  }

  /** A point with its score. Immutable. */
  public static final class Minimum {
    private final List<Integer> point;
    private final long score;

    Minimum(int[] point, long score) {
      this.point = List.copyOf(Ints.asList(point));
      this.score = score;
    }

    /** Returns the value on each axis. */
    public List<Integer> point() {
      return point;
    }

    /** Returns the point's score. */
    public long score() {
      return score;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Minimum that && score == that.score && point.equals(that.point);
    }

    @Override
    public int hashCode() {
      return 31 * point.hashCode() + Long.hashCode(score);
    }

    @Override
    public String toString() {
      return point + " scores " + score;
    }
  }
}
