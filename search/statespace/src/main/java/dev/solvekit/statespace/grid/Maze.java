package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.maze.MazeAStar;
import dev.solvekit.statespace.grid.maze.MazeBfs;
import dev.solvekit.statespace.grid.maze.MazeCosts;
import dev.solvekit.statespace.grid.maze.MazeMoves;
import dev.solvekit.statespace.grid.maze.MazeSearch;
import java.util.Collection;
import java.util.List;

/**
 * Routes and distances for one body of one cell. It steps to its four neighbours unless told
 * otherwise, and may enter a hole but not leave it.
 *
 * <pre>{@code
 * Maze maze = Maze.on(Board.of(BitGrid.parse("...\n##.\n...")));
 * int moves = maze.shortest(Cell.of(0, 0), Cell.of(2, 0)).orElseThrow().length(); // 6
 * }</pre>
 *
 * <p>There is no hashing: a search for moves takes linear time and four bytes a cell, and one for
 * costs O(n log n) and nine. A node is a cell that is expanded. Immutable and thread-safe.
 */
public final class Maze {
  private final MazeMoves steps;
  private final MazeCosts prices;
  private final Query.Limits limits;

  private Maze(MazeMoves steps, MazeCosts prices, Query.Limits limits) {
    this.steps = steps;
    this.prices = prices;
    this.limits = limits;
  }

  /** Returns the maze of {@code board}. */
  public static Maze on(Board board) {
    return new Maze(
        MazeMoves.walking(board.layout, /* diagonals= */ false), MazeCosts.UNIT, Query.Limits.NONE);
  }

  /**
   * Returns this maze with steps to eight neighbours. A diagonal step cuts no corner: both ways
   * round must be open.
   */
  public Maze diagonals() {
    return new Maze(MazeMoves.walking(steps.board, /* diagonals= */ true), prices, limits);
  }

  /**
   * Returns this maze with {@code leaps} in place of steps. Each costs what a straight step does.
   */
  public Maze leaps(List<Leap> leaps) {
    return new Maze(
        MazeMoves.leaping(steps.board, leaps.stream().map(leap -> leap.squares).toList()),
        prices,
        limits);
  }

  /** Returns this maze with other costs than 1 for its steps, such as 1000 and 1414. */
  public Maze stepCosts(int straight, int diagonal) {
    checkArgument(straight >= 0, "negative cost: %s", straight);
    checkArgument(diagonal >= 0, "negative cost: %s", diagonal);
    return new Maze(
        steps, new MazeCosts(straight, diagonal, prices.cells(), prices.cheapestCell()), limits);
  }

  /** Returns this maze with a factor, 0 or more, on the cost of a step into each cell. */
  public Maze cellCosts(IntGrid costs) {
    BoardCells board = steps.board;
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
    return new Maze(
        steps, new MazeCosts(prices.straight(), prices.diagonal(), costs, cheapest), limits);
  }

  /**
   * Returns this maze with a cap for {@link #shortest} and {@link #movesFrom}. It then refuses the
   * questions about costs.
   */
  public Maze maxMoves(int moves) {
    return new Maze(steps, prices, limits.withMaxMoves(moves));
  }

  /**
   * Returns this maze with a cap for {@link #cheapest} and {@link #costsFrom}. It then refuses the
   * questions about moves.
   */
  public Maze maxCost(long cost) {
    return new Maze(steps, prices, limits.withMaxCost(cost));
  }

  /** Returns a route with the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<Cell, Offset>> shortest(Cell start, Cell goal) {
    return shortest(start, goal, Budget.unlimited());
  }

  /** Returns a route with the fewest moves. Costs play no part: each move counts 1. */
  public Outcome<Route<Cell, Offset>> shortest(Cell start, Cell goal, Budget budget) {
    return route(start, goal, /* weighted= */ false, budget);
  }

  /** Returns a route of the least cost, with no limit but the default on memory. */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal) {
    return cheapest(start, goal, Budget.unlimited());
  }

  /** Returns a route of the least cost, by A*. */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal, Budget budget) {
    return route(start, goal, /* weighted= */ true, budget);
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
    return field(starts, /* weighted= */ false, budget);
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
    return field(starts, /* weighted= */ true, budget);
  }

  private Outcome<Route<Cell, Offset>> route(
      Cell start, Cell goal, boolean weighted, Budget budget) {
    int[] starts = {startIndex(start)};
    int target = steps.board.indexOf(goal);
    long cap = cap(weighted);
    return Attempt.run(budget, attempt -> {
      attempt.meter().check();
      MazeSearch search = search(weighted, attempt);
      boolean capped = search.run(starts, target, cap);
      if (search.reaches(target)) {
        return Outcome.solved(search.routeTo(target));
      }
      if (capped) {
        attempt.prove(cap + 1);
      }
      return capped ? attempt.stopped(StopReason.CAP) : Outcome.impossible();
    });
  }

  private Outcome<DistanceField> field(Collection<Cell> starts, boolean weighted, Budget budget) {
    int[] indexes = starts.stream().mapToInt(this::startIndex).toArray();
    long cap = cap(weighted);
    return Attempt.run(budget, attempt -> {
      attempt.meter().check();
      MazeSearch search = search(weighted, attempt);
      boolean capped = search.run(indexes, MazeSearch.NO_TARGET, cap);
      return Outcome.solved(new DistanceField(search, !capped));
    });
  }

  private MazeSearch search(boolean weighted, Attempt attempt) {
    return weighted ? new MazeAStar(steps, prices, attempt) : new MazeBfs(steps, attempt);
  }

  /** One less than the greatest {@code long} caps every cost, so that no sum overflows unseen. */
  private long cap(boolean weighted) {
    checkState(
        weighted ? !limits.capsMoves() : !limits.capsCost(),
        "a maze caps moves by maxMoves() and costs by maxCost(), not one by the other");
    return weighted ? Math.min(limits.maxCost(), Long.MAX_VALUE - 1) : limits.maxMoves();
  }

  private int startIndex(Cell start) {
    checkArgument(!steps.board.isWall(steps.board.indexOf(start)), "the start %s is a wall", start);
    return steps.board.indexOf(start);
  }
}
