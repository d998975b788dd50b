package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StoppedException;
import dev.solvekit.dp.counting.CountSum;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.grid.BestCosts;
import dev.solvekit.dp.grid.BoundedCounts;
import dev.solvekit.dp.grid.ExactCounts;
import dev.solvekit.dp.grid.GridCursor;
import dev.solvekit.dp.grid.GridRules;
import dev.solvekit.dp.grid.OrthogonalCounts;
import dev.solvekit.dp.grid.PathMemo;
import dev.solvekit.dp.grid.Recurrences;
import dev.solvekit.dp.grid.StepOffsets;
import dev.solvekit.dp.grid.WalkCounts;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * Dynamic programming over a grid. Say which steps are allowed, then ask for path counts, best
 * paths or a {@link Recurrence} of your own. The engine finds the order and never recurses.
 *
 * <pre>{@code
 * BigInteger routes = GridDp.over(IntGrid.parse("9 8 7\n6 5 4\n3 2 1"))
 *     .steps(Offset.ORTHOGONAL)
 *     .where((from, to) -> to < from)
 *     .countPaths(Cell.of(0, 0), Cell.of(2, 2)); // 6
 * }</pre>
 *
 * <p>A query visits only the states that its start can reach, at two nodes each, in time linear in
 * their steps. If those steps lead in a circle it throws {@link GridCycleException}. A rule may be
 * asked more than once about a step, and must give the same answer. For a state that is not a cell,
 * see {@link StateDp}.
 *
 * <p>Immutable, and thread-safe if its rules are. Each table that it returns is a new one.
 */
public final class GridDp {
  private static final int MAX_STATES = 1 << 30;

  /** Says which steps are allowed, from the grid's values in their two cells. */
  @FunctionalInterface
  public interface ValueRule {
    /**
     * Returns whether a step may lead from a cell that holds {@code from} to one with {@code to}.
     */
    boolean allows(int from, int to);
  }

  private final GridRules rules;

  private GridDp(GridRules rules) {
    this.rules = rules;
  }

  /** Starts with every {@linkplain Offset#ORTHOGONAL orthogonal} step allowed, and no goal. */
  public static GridDp over(IntGrid values) {
    return new GridDp(new GridRules(
        requireNonNull(values),
        DpStep::new,
        cycle -> new GridCycleException(cycle, values.columns())));
  }

  /** Starts on a grid of zeros, for a problem whose data is elsewhere. */
  public static GridDp over(int rows, int columns) {
    return over(IntGrid.generate(rows, columns, (row, column) -> 0));
  }

  /**
   * Replaces the steps by 1 to 64 offsets. One that is listed twice is two steps, which lets a path
   * choose between two layers.
   */
  public GridDp steps(List<Offset> steps) {
    return with(copy -> copy.steps = StepOffsets.check(steps));
  }

  /** Also demands that a step lead strictly lower. */
  public GridDp descending() {
    return with(copy -> copy.descending = true);
  }

  /** Also demands that a step's two values pass {@code rule}. */
  public GridDp where(ValueRule rule) {
    requireNonNull(rule);
    ValueRule earlier = rules.valueRule;
    return with(copy -> copy.valueRule =
        earlier == null ? rule : (from, to) -> earlier.allows(from, to) && rule.allows(from, to));
  }

  /** Also demands that a step pass {@code rule}, which sees its cells, direction and layer. */
  public GridDp whereStep(Predicate<DpStep> rule) {
    requireNonNull(rule);
    return with(copy -> copy.stepRule = copy.stepRule == null ? rule : copy.stepRule.and(rule));
  }

  /**
   * Also leaves out the cells that are set in {@code noData}: no path enters or starts at one, so
   * there are 0 paths from or to it. A recurrence has no value there.
   */
  public GridDp without(BitGrid noData) {
    rules.grid.checkSameSize(noData);
    BitGrid all = rules.noData == null ? noData : rules.noData.or(noData);
    return with(copy -> copy.noData = all);
  }

  /**
   * Gives each cell {@code count} states, for something that a path carries along, such as its fuel
   * or its heading. A step leads to the layer that {@code next} gives, and is not allowed if there
   * is no such layer. Cells times layers may be at most 2<sup>30</sup>.
   */
  public GridDp layers(int count, ToIntFunction<DpStep> next) {
    int most = MAX_STATES / rules.grid.cellCount();
    checkArgument(
        count >= 1 && count <= most, "this grid can have 1 to %s layers, not %s", most, count);
    return with(copy -> {
      copy.layers = count;
      copy.layerRule = requireNonNull(next);
    });
  }

  /** Makes a path cost the sum of {@code cost} over its steps, in place of the sum of its cells. */
  public GridDp stepCost(ToLongFunction<DpStep> cost) {
    return with(copy -> copy.stepCost = requireNonNull(cost));
  }

  /**
   * Makes paths end when they reach {@code goal}, in any layer. Without a goal they end wherever no
   * step is allowed, also beside cells with no data.
   */
  public GridDp to(Cell goal) {
    rules.grid.indexOf(goal);
    return with(copy -> copy.goal = goal);
  }

  /**
   * Returns the exact number of paths from {@code start}, in layer 0, to {@code goal}, which takes
   * the place of one given to {@link #to}. Counts stay in a {@code long} until they must grow. A
   * larger one costs one more node, and is freed as soon as nothing needs it, so this takes far
   * less memory than a table of {@link #pathCounts}.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public BigInteger countPaths(Cell start, Cell goal) {
    return countPaths(start, goal, Budget.unlimited()).orElseThrow();
  }

  /** Returns the exact number of paths, which may be 0, unless the budget runs out first. */
  public Outcome<BigInteger> countPaths(Cell start, Cell goal, Budget budget) {
    GridDp towards = to(goal);
    Phases phases = Phases.under(budget);
    // The exact count visits every cell anyway, so the first try need not look for cycles.
    Outcome<Long> capped = phases.solve(left -> towards.saturatedCounts(true).get(start, left));
    return capped.equals(Outcome.solved(Long.MAX_VALUE))
        ? phases.solve(left -> towards.countExactly(start, left))
        : capped.map(BigInteger::valueOf);
  }

  private Outcome<BigInteger> countExactly(Cell start, Budget budget) {
    ExactCounts counts = ExactCounts.forOneQuery(cursor());
    PathMemo table = new PathMemo(counts);
    int state = table.stateOf(start.row(), start.column(), 0);
    return table.solve(state, budget, meter -> Outcome.solved(counts.finish(state, table, meter)));
  }

  /** Returns a table of the exact number of paths from each cell to an end. */
  public DpTable<BigInteger> pathCounts() {
    ExactCounts counts = ExactCounts.forTable(cursor());
    return new DpTable<>(new PathMemo(counts), 0, counts::countOf);
  }

  /** Returns a table of the number of paths to an end, modulo any positive {@code modulus}. */
  public DpTable.OfLong pathCountsModulo(long modulus) {
    Modulus residues = Modulus.of(modulus, Long.MAX_VALUE);
    return counts(CountSum.modulo(modulus), residues::add, /* mayMissCycles= */ false);
  }

  /** Returns a table of the number of paths to an end, capped at {@link Long#MAX_VALUE}. */
  public DpTable.OfLong saturatedPathCounts() {
    return saturatedCounts(/* mayMissCycles= */ rules.descending);
  }

  private DpTable.OfLong saturatedCounts(boolean mayMissCycles) {
    return counts(CountSum.SATURATING, CountSum.SATURATING::of, mayMissCycles);
  }

  private DpTable.OfLong counts(CountSum sum, LongBinaryOperator plus, boolean mayMissCycles) {
    if (OrthogonalCounts.covers(rules)) {
      OrthogonalCounts table = new OrthogonalCounts(rules, sum, mayMissCycles);
      return new DpTable.OfLong(table, 0, table::countOf, plus);
    }
    PathMemo table = new PathMemo(new BoundedCounts(cursor(), sum, mayMissCycles));
    return new DpTable.OfLong(table, 0, table::valueOf, plus);
  }

  /**
   * Returns a table of the exact number of walks of exactly {@code length} steps from each cell: to
   * the goal or, if there is none, to anywhere. Unlike a path, a walk may come back to a cell and
   * pass through the goal. The first query works out the whole table, in a node for each state and
   * step of the length.
   */
  public DpTable<BigInteger> walkCounts(int length) {
    WalkCounts.Exact table = new WalkCounts.Exact(rules, length);
    return new DpTable<>(table, 0, table::countOf);
  }

  /** Returns the {@link #walkCounts} modulo a {@code modulus} from 1 to 2<sup>60</sup>. */
  public DpTable.OfLong walkCountsModulo(int length, long modulus) {
    Modulus residues = Modulus.of(modulus, WalkCounts.Modular.MAX_MODULUS);
    WalkCounts.Modular table = new WalkCounts.Modular(rules, length, residues);
    return new DpTable.OfLong(table, 0, table::countOf, residues::add);
  }

  /**
   * Returns a table of the paths of least cost. A path costs the sum of its cells, the first and
   * the last included, unless there is a {@link #stepCost}. Costs may be negative.
   */
  public PathTable cheapestPaths() {
    return pathsOf(BestCosts.least(cursor()));
  }

  /** Returns a table of the paths of greatest cost, counted as for {@link #cheapestPaths}. */
  public PathTable costliestPaths() {
    return pathsOf(BestCosts.greatest(cursor()));
  }

  /** Returns a table of the paths with the most steps; their cost is that number. */
  public PathTable longestPaths() {
    return stepCost(step -> 1).costliestPaths();
  }

  /** Returns the table of a recurrence over {@code long}. */
  public DpTable.OfLong longs(Recurrence.OfLong recurrence) {
    GridCursor at = cursor();
    PathMemo table = new PathMemo(
        new Recurrences.OfLong(at, requireNonNull(recurrence), new DpState.OfLong(at)));
    return new DpTable.OfLong(
        table, 0, state -> table.valueOf(table.checkData(state)), Math::addExact);
  }

  /** Returns the table of a recurrence over {@code double}. */
  public DpTable.OfDouble doubles(Recurrence.OfDouble recurrence) {
    GridCursor at = cursor();
    PathMemo table = new PathMemo(
        new Recurrences.OfDouble(at, requireNonNull(recurrence), new DpState.OfDouble(at)));
    return new DpTable.OfDouble(
        table, 0, state -> Double.longBitsToDouble(table.valueOf(table.checkData(state))));
  }

  /** Returns the table of a recurrence over objects. A budget is charged 32 bytes for each. */
  public <T> DpTable<T> objects(Recurrence<T> recurrence) {
    GridCursor at = cursor();
    Recurrences.OfObject<T> objects = new Recurrences.OfObject<>(
        at, requireNonNull(recurrence), values -> new DpState.OfObject<>(at, values));
    PathMemo table = new PathMemo(objects);
    return new DpTable<>(table, 0, state -> objects.valueOf(table.checkData(state)));
  }

  private static PathTable pathsOf(BestCosts costs) {
    return new PathTable(new PathMemo(costs), 0, costs);
  }

  private GridCursor cursor() {
    return new GridCursor(rules);
  }

  private GridDp with(Consumer<GridRules> change) {
    GridRules copy = rules.copy();
    change.accept(copy);
    return new GridDp(copy);
  }
}
