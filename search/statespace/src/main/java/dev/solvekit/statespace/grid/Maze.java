package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StoppedException;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.LeapSquares;
import dev.solvekit.statespace.grid.maze.MazeCosts;
import dev.solvekit.statespace.grid.maze.MazeMoves;
import dev.solvekit.statespace.grid.maze.MazeRules;
import dev.solvekit.statespace.grid.maze.Portals;
import dev.solvekit.statespace.grid.maze.StepPass;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * Routes and distances for one walker on a board. It steps to its four neighbours unless told
 * otherwise, and may enter a hole but not leave it. What it carries along, such as keys, a heading
 * or the walls that it has broken, is its <i>layer</i>.
 *
 * <pre>{@code
 * BitGrid walls = BitGrid.parse("...\n##.\n...");
 * Cell start = Cell.of(0, 0);
 * Cell goal = Cell.of(2, 0);
 * int around = Maze.on(Board.of(walls)).shortest(start, goal).orElseThrow().length(); // 6
 * int breakingOne = Maze.on(Board.of(3, 3))
 *     .layers(2, step -> step.layer() + (walls.get(step.to()) ? 1 : 0))
 *     .shortest(start, goal)
 *     .orElseThrow()
 *     .length(); // 2
 * }</pre>
 *
 * <p>{@link #from} leads to several starts and goals, and to more questions. A search takes time
 * and memory in proportion to the area that it covers. A node is a cell in a layer that is
 * expanded. A function may be asked about a step more than once, or not at all, and must always
 * give the same answer. Immutable, and thread-safe if its functions are.
 */
public final class Maze {
  private static final int MAX_STATES = 1 << 30;

  private final MazeRules rules;
  private final Query.Limits limits;

  private Maze(MazeRules rules, Query.Limits limits) {
    this.rules = rules;
    this.limits = limits;
  }

  /** Returns the maze of {@code board}. */
  public static Maze on(Board board) {
    return new Maze(new MazeRules(MazeMoves.orthogonal(board.layout)), Query.Limits.NONE);
  }

  /**
   * Returns this maze with steps to eight neighbours. A diagonal step cuts no corner: both ways
   * round must be open.
   */
  public Maze diagonals() {
    return diagonals(CornerRule.NO_CUTTING);
  }

  /** Returns this maze with steps to eight neighbours, and a rule for the diagonal ones. */
  public Maze diagonals(CornerRule corners) {
    int waysRound = switch (corners) {
      case NO_CUTTING -> 2;
      case NO_SQUEEZING -> 1;
      case FREE -> 0;
    };
    return with(copy -> copy.moves = rules.moves.diagonals(waysRound));
  }

  /**
   * Returns this maze with {@code leaps} in place of steps. Each costs what a straight step does.
   */
  public Maze leaps(List<Leap> leaps) {
    LeapSquares[] squares = new LeapSquares[leaps.size()];
    for (int leap = 0; leap < squares.length; leap++) {
      squares[leap] = leaps.get(leap).squares;
    }
    return with(copy -> copy.moves = rules.moves.leaps(squares));
  }

  /** Returns this maze with one more move, which stays in its cell and costs a straight step. */
  public Maze waiting() {
    return with(copy -> copy.waits = true);
  }

  /** Returns this maze on a torus: a move that leaves by one edge enters by the opposite one. */
  public Maze wrapAround() {
    return with(copy -> copy.wraps = true);
  }

  /**
   * Returns this maze with more moves, from each key to its value, at the cost of a straight step.
   * They lead one way, even out of a hole. Calls add up, so a cell can have several.
   */
  public Maze portals(Map<Cell, Cell> exits) {
    int[] from = exits.keySet().stream().mapToInt(cell -> floor("portal", cell)).toArray();
    int[] to = exits.values().stream().mapToInt(cell -> floor("portal", cell)).toArray();
    return with(copy -> copy.portals = MazeRules.plus(rules.portals, new Portals(from, to)));
  }

  /**
   * Gives each cell {@code count} states, for something that the walker carries along. It starts in
   * layer 0. A move leads to the layer that {@code next} gives, and is not allowed if there is no
   * such layer. Cells times layers may be at most 2<sup>30</sup>.
   *
   * @throws IllegalStateException if this maze has layers already
   */
  public Maze layers(int count, ToIntFunction<MazeStep> next) {
    int most = MAX_STATES / rules.moves.cellCount.value;
    checkArgument(
        count >= 1 && count <= most, "this board can have 1 to %s layers, not %s", most, count);
    checkState(
        rules.layerRule == null,
        "this maze has layers already; pack both numbers into one layer, or use an AxisSpace");
    return with(copy -> {
      copy.layerCount = count;
      copy.layerRule = StepLoops.layers(count, requireNonNull(next));
    });
  }

  /** Returns this maze with a walker that starts in any of these {@link #layers}, in place of 0. */
  public Maze startLayers(int... layers) {
    checkState(rules.layerRule != null, "call layers() before startLayers()");
    int[] own = layers.clone();
    Arrays.stream(own).forEach(layer -> checkLayer(layer, rules.layerCount));
    return with(copy -> copy.startLayers = own);
  }

  /**
   * Returns this maze with only the moves that pass {@code rule}. Calls add up. A rule is asked
   * after the function of the {@link #layers}.
   */
  public Maze whereStep(Predicate<MazeStep> rule) {
    StepPass filter = StepLoops.filter(requireNonNull(rule));
    return with(copy -> copy.filters = MazeRules.plus(rules.filters, filter));
  }

  /**
   * Returns this maze with a cost, 0 or more, for each move, in place of {@link #stepCosts} and
   * {@link #cellCosts}.
   */
  public Maze stepCost(ToLongFunction<MazeStep> cost) {
    return with(copy -> copy.costRule = StepLoops.costs(requireNonNull(cost)));
  }

  /** Returns this maze with other costs than 1 for its steps, such as 1000 and 1414. */
  public Maze stepCosts(int straight, int diagonal) {
    checkArgument(straight >= 0, "negative cost: %s", straight);
    checkArgument(diagonal >= 0, "negative cost: %s", diagonal);
    return withCosts(
        new MazeCosts(straight, diagonal, rules.costs.cells(), rules.costs.cheapestCell()));
  }

  /** Returns this maze with a factor, 0 or more, on the cost of a step into each cell. */
  public Maze cellCosts(IntGrid costs) {
    BoardCells board = rules.moves.board;
    checkArgument(
        costs.rows() == board.rows() && costs.columns() == board.columns(),
        "costs of %s x %s do not fit a board of %s x %s",
        costs.rows(),
        costs.columns(),
        board.rows(),
        board.columns());
    int cheapest = Integer.MAX_VALUE;
    for (int index = 0; index < costs.cellCount(); index++) {
      if (costs.get(index) < 0) {
        throw new IllegalArgumentException(
            "negative cost at " + costs.cellAt(index) + ": " + costs.get(index));
      }
      if (!board.isWall(index)) {
        cheapest = Math.min(cheapest, costs.get(index));
      }
    }
    return withCosts(
        new MazeCosts(rules.costs.straight(), rules.costs.diagonal(), costs, cheapest));
  }

  /**
   * Returns this maze with a cap for {@link #shortest} and {@link #movesFrom}. It then refuses the
   * questions about costs.
   */
  public Maze maxMoves(int moves) {
    return new Maze(rules, limits.withMaxMoves(moves));
  }

  /**
   * Returns this maze with a cap for {@link #cheapest} and {@link #costsFrom}. It then refuses the
   * questions about moves.
   */
  public Maze maxCost(long cost) {
    return new Maze(rules, limits.withMaxCost(cost));
  }

  /** Returns this maze with the cell that its walker starts from. */
  public MazeStarts from(Cell start) {
    return new MazeStarts(rules, limits, new int[] {floor("start", start)});
  }

  /** Returns this maze with starts, of which a route takes the best. There may be none. */
  public MazeStarts from(Collection<Cell> starts) {
    int[] cells = starts.stream().mapToInt(start -> floor("start", start)).toArray();
    return new MazeStarts(rules, limits, cells);
  }

  /** Returns a route with the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<Cell, Offset>> shortest(Cell start, Cell goal) {
    return shortest(start, goal, Budget.unlimited());
  }

  /** Returns a route with the fewest moves. Costs play no part: each move counts 1. */
  public Outcome<Route<Cell, Offset>> shortest(Cell start, Cell goal, Budget budget) {
    return from(start).best(goal, Measure.MOVES, budget);
  }

  /** Returns a route of the least cost, with no limit but the default on memory. */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal) {
    return cheapest(start, goal, Budget.unlimited());
  }

  /** Returns a route of the least cost, by A*. */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal, Budget budget) {
    return from(start).best(goal, Measure.COST, budget);
  }

  /**
   * Returns the fewest moves to each cell.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public DistanceField movesFrom(Collection<Cell> starts) {
    return movesFrom(starts, Budget.unlimited()).orElseThrow();
  }

  /** Returns the fewest moves to each cell. Cells beyond the cap are left unreached. */
  public Outcome<DistanceField> movesFrom(Collection<Cell> starts, Budget budget) {
    return from(starts).field(Measure.MOVES, budget);
  }

  /**
   * Returns the least cost to each cell.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public DistanceField costsFrom(Collection<Cell> starts) {
    return costsFrom(starts, Budget.unlimited()).orElseThrow();
  }

  /** Returns the least cost to each cell. Cells beyond the cap are left unreached. */
  public Outcome<DistanceField> costsFrom(Collection<Cell> starts, Budget budget) {
    return from(starts).field(Measure.COST, budget);
  }

  static void checkLayer(int layer, int count) {
    checkArgument(layer >= 0 && layer < count, "layer %s is not from 0 to %s", layer, count - 1);
  }

  private int floor(String role, Cell cell) {
    int index = rules.moves.board.indexOf(cell);
    checkArgument(!rules.moves.board.isWall(index), "the %s %s is a wall", role, cell);
    return index;
  }

  private Maze withCosts(MazeCosts costs) {
    return with(copy -> {
      copy.costs = costs;
      copy.costRule = null;
    });
  }

  private Maze with(Consumer<MazeRules> change) {
    MazeRules copy = rules.copy();
    change.accept(copy);
    return new Maze(copy, limits);
  }
}
