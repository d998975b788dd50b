package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.RouteSearch;
import dev.solvekit.statespace.dense.Divisor;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.IdSet;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Searches;
import dev.solvekit.statespace.graph.Space;
import dev.solvekit.statespace.grid.maze.CellSet;
import dev.solvekit.statespace.grid.maze.MazeGraph;
import dev.solvekit.statespace.grid.maze.MazeMoves;
import dev.solvekit.statespace.grid.maze.MazeRules;
import java.util.Collection;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Maze} with the cells that its walker may start from. Name the goals to get every
 * question of a {@link RouteSearch}, under the maze's caps.
 *
 * <pre>{@code
 * MazeStarts corner = Maze.on(Board.of(3, 3)).from(Cell.of(0, 0));
 * BigInteger routes = corner.to(Cell.of(2, 2)).countShortest().orElseThrow(); // 6
 * int ends = corner.afterExactly(2).count(); // 4
 * }</pre>
 *
 * <p>Immutable, and thread-safe if the maze's functions are.
 */
public final class MazeStarts {
  private final MazeRules rules;
  private final MazeMoves moves;
  private final Query.Limits limits;
  private final int[] starts;

  MazeStarts(MazeRules rules, Query.Limits limits, int[] starts) {
    this.rules = rules;
    this.moves = rules.moves;
    this.limits = limits;
    this.starts = starts;
  }

  /** Returns the search for {@code goal}, in any layer. */
  public RouteSearch<Cell, Offset> to(Cell goal) {
    return search(moves.board.indexOf(goal), () -> null);
  }

  /** Returns the search for any of {@code goals}, in any layer. With none, there is no route. */
  public RouteSearch<Cell, Offset> to(Collection<Cell> goals) {
    CellSet cells = new CellSet(goals.stream().mapToInt(moves.board::indexOf).toArray());
    return search(Graph.NONE, () -> id -> cells.contains(moves.cellCount.remainder(id)));
  }

  /** Returns the search for any cell and layer that pass {@code goal}. */
  public RouteSearch<Cell, Offset> to(Predicate<MazeState> goal) {
    requireNonNull(goal);
    return search(Graph.NONE, () -> {
      MazeState at = new MazeState(moves);
      return id -> goal.test(at.moveTo(id));
    });
  }

  /**
   * Returns the cells on which a walk of exactly so many moves can end.
   *
   * @throws dev.solvekit.core.StoppedException if the thread is interrupted, the heap is too small,
   *     or the moves are beyond the maze's cap
   */
  public BitGrid afterExactly(long moveCount) {
    return afterExactly(moveCount, Budget.unlimited()).orElseThrow();
  }

  /**
   * Returns the cells on which a walk of exactly so many moves can end, in any layer. A walk may
   * pass a cell again. Where moves can be undone, this is one breadth-first search however many the
   * moves are. It refuses a maze with {@link Maze#maxCost}.
   */
  public Outcome<BitGrid> afterExactly(long moveCount, Budget budget) {
    checkArgument(moveCount >= 0, "negative number of moves: %s", moveCount);
    checkCaps(/* countsMoves= */ true);
    return Attempt.run(budget, attempt -> {
      Graph graph = new MazeGraph(rules, starts, Graph.NONE, null, false, attempt.memory());
      return new Searches(graph, null, limits, attempt)
          .afterExactly(moveCount, (ends, searched) -> {
            boolean areCells = searched == graph && rules.layerCount == 1;
            IdSet cells = areCells ? ends : new IdSet(attempt.memory());
            cells.ensure(moves.cellCount.value);
            if (!areCells) {
              ends.forEach(id -> cells.add(moves.cellCount.remainder(searched.origin(id))));
            }
            return BitGrid.fromWords(
                moves.board.rows(), moves.board.columns(), cells.toWords(moves.cellCount.value));
          });
    });
  }

  /** Answers {@link Maze#shortest} and {@link Maze#cheapest}. */
  Outcome<Route<Cell, Offset>> best(Cell goal, Measure measure, Budget budget) {
    int target = moves.board.indexOf(goal);
    Query.Limits caps = capsFor(measure);
    return Attempt.run(budget, attempt -> {
      boolean hasCosts = measure == Measure.COST;
      MazeGraph graph = new MazeGraph(rules, starts, target, null, hasCosts, attempt.memory());
      Outcome<Route<Cell, Offset>> best = new Searches(
              graph, hasCosts ? graph.guide() : null, caps, attempt)
          .best(measure)
          .map(trail -> route(graph.replay(trail, attempt.meter())));
      return hasCosts
              && best instanceof Outcome.Stopped<Route<Cell, Offset>> capped
              && capped.reason() == StopReason.CAP
          ? capped.withLowerBound(caps.maxCost() + 1)
          : best;
    });
  }

  /** Answers {@link Maze#movesFrom} and {@link Maze#costsFrom}. */
  Outcome<DistanceField> field(Measure measure, Budget budget) {
    Query.Limits caps = capsFor(measure);
    Divisor cells = moves.cellCount;
    return Attempt.run(budget, attempt -> {
      MazeGraph graph =
          new MazeGraph(rules, starts, Graph.NONE, null, measure == Measure.COST, attempt.memory());
      return new Searches(graph, null, caps, attempt)
          .distances(measure, cells.value, rules.layerCount == 1 ? null : cells::remainder)
          .map(index -> new DistanceField(graph, index));
    });
  }

  /** One less than the greatest {@code long} caps every cost, so that a bound above it is one. */
  private Query.Limits capsFor(Measure measure) {
    checkCaps(measure == Measure.MOVES);
    return measure == Measure.MOVES
        ? limits
        : limits.withMaxCost(Math.min(limits.maxCost(), Long.MAX_VALUE - 1));
  }

  private void checkCaps(boolean countsMoves) {
    checkState(
        countsMoves ? !limits.capsCost() : !limits.capsMoves(),
        "a maze caps moves by maxMoves() and costs by maxCost(), not one by the other");
  }

  /** Takes a route that is within a cap on its cost, or whose moves cost 1. */
  static Route<Cell, Offset> route(Itinerary<Cell, Offset> found) {
    long cost = 0;
    for (long more : found.costs) {
      cost += more;
    }
    return Route.of(found.states, found.moves, cost);
  }

  /** Each call gets a test of its own, as the test may have a view. */
  private RouteSearch<Cell, Offset> search(int goalCell, Supplier<@Nullable IntPredicate> tests) {
    Space<Cell, Offset> space = meter ->
        new MazeGraph(rules, starts, goalCell, tests.get(), /* hasCosts= */ true, meter.memory());
    return RouteSearches.of(space).maxMoves(limits.maxMoves()).maxCost(limits.maxCost());
  }
}
