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
import dev.solvekit.dp.grid.GridRules;
import dev.solvekit.dp.grid.StepOffsets;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * Dynamic programming over a grid. Say which steps are allowed, then ask for path counts, best
 * paths or a {@link Recurrence} of your own. The engine finds the order and never recurses.
 *
 * <pre>{@code
 * BigInteger routes = GridDp.over(heights)
 *     .steps(Offset.ORTHOGONAL)
 *     .where((from, to) -> to < from)
 *     .countPaths(topLeft, bottomRight);
 * }</pre>
 *
 * <p>A query visits only the states that its start can reach, at two nodes each, in time linear in
 * their steps. If those steps lead in a circle it throws {@link GridCycleException}. A rule may be
 * asked more than once about a step, and must give the same answer; a {@link ValueRule} is also
 * asked about the cells stored near those visited.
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
    return new GridDp(new GridRules(requireNonNull(values)));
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

  /**
   * Also demands that a step lead strictly lower. Often faster than saying so with {@link #where}.
   */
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
    if (OrthogonalCounts.covers(towards.rules)) {
      Outcome<Long> capped = phases.solve(left -> towards.countUpToLong(start, left));
      if (!capped.equals(Outcome.solved(Long.MAX_VALUE))) {
        return capped.map(BigInteger::valueOf);
      }
    }
    return phases.solve(left -> towards.countExactly(start, left));
  }

  /** Gives up once the count is too large, since the exact count then visits every cell anyway. */
  private Outcome<Long> countUpToLong(Cell start, Budget budget) {
    return new OrthogonalCounts(rules, CountSum.SATURATING, /* mayEndEarly= */ true)
        .table()
        .get(start, budget);
  }

  private Outcome<BigInteger> countExactly(Cell start, Budget budget) {
    StateGraph graph = graph();
    int state = graph.stateOf(start.row(), start.column(), 0);
    ExactCounts counts = ExactCounts.forOneQuery(graph);
    return new Walk(graph, counts)
        .solve(state, budget, meter -> Outcome.solved(counts.finish(state, meter)));
  }

  /** Returns a table of the exact number of paths from each cell to an end. */
  public DpTable<BigInteger> pathCounts() {
    ExactCounts counts = ExactCounts.forTable(graph());
    return new DpTable<>(new Walk(counts.graph, counts), 0, counts::countOf);
  }

  /** Returns a table of the number of paths to an end, modulo any positive {@code modulus}. */
  public DpTable.OfLong pathCountsModulo(long modulus) {
    checkArgument(modulus > 0, "the modulus must be positive, not %s", modulus);
    return counts(CountSum.modulo(modulus));
  }

  /** Returns a table of the number of paths to an end, capped at {@link Long#MAX_VALUE}. */
  public DpTable.OfLong saturatedPathCounts() {
    return counts(CountSum.SATURATING);
  }

  /**
   * Returns a table of the paths of least cost. A path costs the sum of its cells, the first and
   * the last included, unless there is a {@link #stepCost}. Costs may be negative.
   */
  public PathTable cheapestPaths() {
    return pathsOf(BestCosts.least(graph(), rules.stepCost));
  }

  /** Returns a table of the paths of greatest cost, counted as for {@link #cheapestPaths}. */
  public PathTable costliestPaths() {
    return pathsOf(BestCosts.greatest(graph(), rules.stepCost));
  }

  /** Returns a table of the paths with the most steps; their cost is that number. */
  public PathTable longestPaths() {
    return stepCost(step -> 1).costliestPaths();
  }

  /** Returns the table of a recurrence over {@code long}. */
  public DpTable.OfLong longs(Recurrence.OfLong recurrence) {
    return RecurrenceTables.ofLongs(graph(), requireNonNull(recurrence));
  }

  /** Returns the table of a recurrence over {@code double}. */
  public DpTable.OfDouble doubles(Recurrence.OfDouble recurrence) {
    return RecurrenceTables.ofDoubles(graph(), requireNonNull(recurrence));
  }

  /** Returns the table of a recurrence over objects. A budget is charged 32 bytes for each. */
  public <T> DpTable<T> objects(Recurrence<T> recurrence) {
    return RecurrenceTables.ofObjects(graph(), requireNonNull(recurrence));
  }

  private DpTable.OfLong counts(CountSum sum) {
    if (OrthogonalCounts.covers(rules)) {
      return new OrthogonalCounts(rules, sum, /* mayEndEarly= */ rules.descending).table();
    }
    BoundedCounts counts = new BoundedCounts(graph(), sum);
    return new DpTable.OfLong(
        new Walk(counts.graph, counts),
        0,
        state -> counts.graph.hasData(counts.graph.cellOf(state)) ? counts.valueOf(state) : 0);
  }

  private static PathTable pathsOf(BestCosts costs) {
    return new PathTable(new Walk(costs.graph, costs), 0, costs);
  }

  private StateGraph graph() {
    return new StateGraph(rules);
  }

  private GridDp with(Consumer<GridRules> change) {
    GridRules copy = rules.copy();
    change.accept(copy);
    return new GridDp(copy);
  }
}
