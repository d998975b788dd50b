package dev.solvekit.geometry.partition;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Budget;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.boxes.BoxSearch;
import dev.solvekit.geometry.partition.GridLine.Kind;
import dev.solvekit.geometry.prefixes.PrefixTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Places lines on a grid so that the parts between them have totals as near to equal as can be.
 *
 * <pre>{@code
 * // One cut across and one down, into four fields.
 * GridLine across = GridLine.row(1, 2);
 * GridLine down = GridLine.column(1, 2);
 * FairPartition.Split fields = FairPartition.along(across, down)
 *     .part(across.before(), down.before())
 *     .part(across.before(), down.from())
 *     .part(across.from(), down.before())
 *     .part(across.from(), down.from())
 *     .solve(IntGrid.parse("4 1 3\n2 1 1\n2 1 1"))
 *     .orElseThrow(); // a gap of 0
 * }</pre>
 *
 * <p>Wherever the lines may lie, each cell must be in exactly one part. Among equal gaps it gives
 * the least position of the first line, then of the second, and so on. It builds
 * {@link dev.solvekit.geometry.RegionSums}, one node a row, and runs a {@link BoxSearch} with an
 * axis for each line, one node a box.
 *
 * <p>Immutable and thread-safe.
 */
public final class FairPartition {
  private final List<GridLine> lines;
  private final List<LineRule> rules;
  private final List<MovingRegion> parts;
  private final int @Nullable [] guess;

  private FairPartition(
      List<GridLine> lines,
      List<LineRule> rules,
      List<MovingRegion> parts,
      int @Nullable [] guess) {
    this.lines = lines;
    this.rules = rules;
    this.parts = parts;
    this.guess = guess;
  }

  /** Starts with these lines, and no part. */
  public static FairPartition along(GridLine... lines) {
    List<GridLine> all = List.of(lines);
    checkArgument(
        !all.isEmpty() && Set.copyOf(all).size() == all.size(),
        "there must be a line, and none twice, unlike %s",
        all);
    return new FairPartition(all, List.of(), List.of(), null);
  }

  /** Adds the part whose cells lie on all of these {@code sides}. */
  public FairPartition part(GridLine.Side... sides) {
    return new FairPartition(
        lines, rules, plus(parts, new MovingRegion(sides, this::axisOf)), guess);
  }

  /** Also demands that four lines, one of each kind, pass through one cell. */
  public FairPartition meeting(
      GridLine row, GridLine column, GridLine diagonal, GridLine antidiagonal) {
    checkArgument(
        row.kind == Kind.ROW
            && column.kind == Kind.COLUMN
            && diagonal.kind == Kind.DIAGONAL
            && antidiagonal.kind == Kind.ANTIDIAGONAL,
        "expected a row, a column, a diagonal and an antidiagonal, not %s",
        List.of(row, column, diagonal, antidiagonal));
    return with(
        new LineRule.Meeting(axisOf(row), axisOf(column), axisOf(diagonal), axisOf(antidiagonal)));
  }

  /** Also demands that {@code far} lie at least {@code distance}, 0 or more, past {@code near}. */
  public FairPartition apart(GridLine near, GridLine far, int distance) {
    checkArgument(distance >= 0 && distance <= 1 << 30, "lines cannot be %s apart", distance);
    return with(new LineRule.Apart(axisOf(near), axisOf(far), distance));
  }

  /** Tries these positions, one for each line, first: see {@link BoxSearch#guess}. */
  public FairPartition guess(int... positions) {
    return new FairPartition(lines, rules, parts, positions.clone());
  }

  /**
   * Returns the split with the least gap; it is impossible if the lines have no positions.
   *
   * @throws IllegalArgumentException if a cell is negative
   * @throws IllegalStateException if the parts that it finds overlap or leave a cell out
   */
  public Outcome<Split> solve(IntGrid population) {
    return solve(population, Budget.unlimited());
  }

  /** Returns the same. A search that is stopped gives its best split, and a bound on the gap. */
  public Outcome<Split> solve(IntGrid population, Budget budget) {
    checkState(parts.size() >= 2, "a partition needs two parts or more, not %s", parts.size());
    Phases phases = Phases.under(budget);
    checkNotNegative(population);
    if (lines.stream().anyMatch(line -> line.first > line.last)) {
      return Outcome.impossible();
    }
    return phases
        .solve(left -> PrefixTables.of(population, left))
        .flatMap(people -> phases
            .solve(
                left -> search().minimize(new GapBound(people, lines.size(), rules, parts), left))
            .map(minimum -> splitAt(minimum.point(), population, people)));
  }

  private BoxSearch search() {
    BoxSearch search = BoxSearch.over(lines.get(0).first, lines.get(0).last);
    for (GridLine line : lines.subList(1, lines.size())) {
      search = search.and(line.first, line.last);
    }
    return guess == null ? search : search.guess(guess);
  }

  private Split splitAt(List<Integer> positions, IntGrid grid, PrefixTables people) {
    LineRanges point = new LineRanges(lines.size());
    for (int axis = 0; axis < lines.size(); axis++) {
      point.set(axis, positions.get(axis), positions.get(axis));
    }
    Region[] regions = new Region[parts.size()];
    Long[] totals = new Long[regions.length];
    long covered = 0;
    long shared = 0;
    for (int i = 0; i < regions.length; i++) {
      regions[i] = parts.get(i).at(point.ends).intersection(Region.of(grid));
      totals[i] = parts.get(i).total(people, point.ends, MovingRegion.OUTER);
      covered += regions[i].area();
      for (int earlier = 0; earlier < i; earlier++) {
        shared += regions[i].intersection(regions[earlier]).area();
      }
    }
    checkState(
        shared == 0 && covered == grid.cellCount(),
        "with the lines at %s, the parts overlap or leave a cell out",
        positions);
    return new Split(positions, List.of(regions), List.of(totals));
  }

  private static void checkNotNegative(IntGrid population) {
    for (int index = 0; index < population.cellCount(); index++) {
      if (population.get(index) < 0) {
        throw new IllegalArgumentException(
            "negative population at " + population.cellAt(index) + ": " + population.get(index));
      }
    }
  }

  private int axisOf(GridLine line) {
    int axis = 0;
    while (axis < lines.size() && lines.get(axis) != line) {
      axis++;
    }
    checkArgument(axis < lines.size(), "%s is not one of the lines %s", line, lines);
    return axis;
  }

  private FairPartition with(LineRule rule) {
    return new FairPartition(lines, plus(rules, rule), parts, guess);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return longer;
  }

  /** Where the lines lie, and the parts that they make. Immutable. */
  public static final class Split {
    private final List<Integer> positions;
    private final List<Region> parts;
    private final List<Long> totals;

    private Split(List<Integer> positions, List<Region> parts, List<Long> totals) {
      this.positions = positions;
      this.parts = parts;
      this.totals = totals;
    }

    /** Returns the position of each line, in the order given to {@link #along}. */
    public List<Integer> positions() {
      return positions;
    }

    /** Returns the cells of each part, in the order in which the parts were added. */
    public List<Region> parts() {
      return parts;
    }

    /** Returns the total of each part. */
    public List<Long> totals() {
      return totals;
    }

    /** Returns the largest total less the smallest. */
    public long gap() {
      return Collections.max(totals) - Collections.min(totals);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Split that
          && positions.equals(that.positions)
          && parts.equals(that.parts)
          && totals.equals(that.totals);
    }

    @Override
    public int hashCode() {
      return Objects.hash(positions, parts, totals);
    }

    @Override
    public String toString() {
      return "Split[lines at " + positions + ", totals " + totals + "]";
    }
  }
}
