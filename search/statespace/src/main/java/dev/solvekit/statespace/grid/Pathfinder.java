package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.pathfinding.Areas;
import dev.solvekit.statespace.grid.pathfinding.ExitTable;
import dev.solvekit.statespace.grid.pathfinding.GridMap;
import dev.solvekit.statespace.grid.pathfinding.JumpPointSearch;
import dev.solvekit.statespace.grid.pathfinding.StepCosts;
import org.jspecify.annotations.Nullable;

/**
 * Cheapest routes on one map, query after query, as a game asks for them. For a single question, or
 * a walker with state, use {@link Maze}.
 *
 * <pre>{@code
 * BitGrid walls = BitGrid.parse("...\n.#.\n...");
 * Pathfinder paths = Pathfinder.on(walls).diagonals().stepCosts(10, 14).build();
 * Route<Cell, Offset> route = paths.cheapest(Cell.of(0, 0), Cell.of(2, 2)).orElseThrow(); // 40
 * paths.open(Cell.of(1, 1));
 * long cost = paths.cheapest(Cell.of(0, 0), Cell.of(2, 2)).orElseThrow().cost(); // 28
 * }</pre>
 *
 * <p>A query's time follows the area that it searches, and it allocates only its route. A goal that
 * cannot be reached is known at once. Of equally cheap routes it gives one with few turns. The
 * method is jump-point search where cells cost alike and a diagonal costs from one to two straight
 * steps, and A* elsewhere. A node is a cell that is taken from the queue.
 *
 * <p>A pathfinder holds 23 bytes a cell and its queue, which are outside any {@link Budget}. Not
 * thread-safe: give each thread its own.
 */
public final class Pathfinder {
  private static final int MAX_CELLS = 1 << 29;

  private final Grid shape;
  private final GridMap map;
  private final StepCosts costs;
  private final Areas areas;
  private final JumpPointSearch search;

  private Pathfinder(Builder plan) {
    boolean diagonalIsFair = plan.diagonal >= plan.straight && plan.diagonal <= 2L * plan.straight;
    boolean isUniform = plan.cellCosts == null
        && plan.straight > 0
        && (plan.sidesNeeded == ExitTable.NO_DIAGONALS || diagonalIsFair);
    shape = plan.walls;
    map = new GridMap(plan.walls, new ExitTable(plan.sidesNeeded, isUniform));
    costs = new StepCosts(plan.straight, plan.diagonal, plan.cellCosts, map);
    areas = new Areas(map);
    search = new JumpPointSearch(map, costs);
  }

  /**
   * Starts a pathfinder for up to 2<sup>29</sup> cells, with steps of cost 1 to four neighbours.
   */
  public static Builder on(BitGrid walls) {
    checkArgument(
        walls.cellCount() <= MAX_CELLS,
        "a pathfinder's map has at most %s cells, not %s",
        MAX_CELLS,
        walls.cellCount());
    return new Builder(walls, ExitTable.NO_DIAGONALS, 1, 1, null);
  }

  /** Returns a route of the least cost, with no limit. */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal) {
    return cheapest(start, goal, Budget.unlimited());
  }

  /**
   * Returns a route of the least cost. A goal on a wall is impossible.
   *
   * @throws IllegalArgumentException if the start is a wall, or a cell is off the map
   */
  public Outcome<Route<Cell, Offset>> cheapest(Cell start, Cell goal, Budget budget) {
    int from = startIndex(start);
    int to = shape.indexOf(goal);
    return areas.connects(from, to)
        ? Meter.run(budget, meter -> route(from, to, meter))
        : Outcome.impossible();
  }

  /** Returns a route to the goal or as near as can be, with no limit. */
  public Outcome<Route<Cell, Offset>> cheapestOrNearest(Cell start, Cell goal) {
    return cheapestOrNearest(start, goal, Budget.unlimited());
  }

  /**
   * Returns a route of the least cost to the goal or, if there is none, to the reachable cell that
   * is nearest to it in a straight line; of several, the first in reading order. It is never
   * impossible.
   */
  public Outcome<Route<Cell, Offset>> cheapestOrNearest(Cell start, Cell goal, Budget budget) {
    int from = startIndex(start);
    int to = shape.indexOf(goal);
    return Meter.run(budget, meter -> route(from, areas.nearest(from, to, meter), meter));
  }

  private Outcome<Route<Cell, Offset>> route(int from, int to, Meter meter) {
    return Meter.untilStopped(
        () -> Outcome.solved(search.search(from, to, meter).toRoute()),
        reason -> Outcome.<Route<Cell, Offset>>stopped(reason).withLowerBound(search.lowerBound()));
  }

  /** Returns, in constant time, whether a route joins two cells. None does if either is a wall. */
  public boolean connects(Cell one, Cell other) {
    return areas.connects(shape.indexOf(one), shape.indexOf(other)) && !isWall(one);
  }

  /** Returns whether {@code cell} is a wall now. */
  public boolean isWall(Cell cell) {
    return map.isWall(shape.indexOf(cell));
  }

  /**
   * Takes away any wall on {@code cell}. Joining two areas takes time in the smaller one's size.
   */
  public void open(Cell cell) {
    if (isWall(cell)) {
      areas.open(shape.indexOf(cell));
      costs.noteOpen(shape.indexOf(cell));
    }
  }

  /**
   * Puts a wall on {@code cell}, if there is none. It takes time in the area searched for a way
   * round, or in the size of the smaller part that it cuts off.
   */
  public void close(Cell cell) {
    if (!isWall(cell)) {
      areas.close(shape.indexOf(cell));
    }
  }

  private int startIndex(Cell start) {
    checkArgument(!isWall(start), "the start %s is a wall", start);
    return shape.indexOf(start);
  }

  /** A map and its rules, in {@link Maze}'s words. Immutable and thread-safe. */
  public static final class Builder {
    private final BitGrid walls;
    private final int sidesNeeded;
    private final int straight;
    private final int diagonal;
    private final @Nullable IntGrid cellCosts;

    private Builder(
        BitGrid walls, int sidesNeeded, int straight, int diagonal, @Nullable IntGrid cellCosts) {
      this.walls = walls;
      this.sidesNeeded = sidesNeeded;
      this.straight = straight;
      this.diagonal = diagonal;
      this.cellCosts = cellCosts;
    }

    /** Returns these rules with steps to eight neighbours, which cut no corner. */
    public Builder diagonals() {
      return diagonals(CornerRule.NO_CUTTING);
    }

    /** Returns these rules with steps to eight neighbours. */
    public Builder diagonals(CornerRule rule) {
      int sides = switch (rule) {
        case NO_CUTTING -> 2;
        case NO_SQUEEZING -> 1;
        case FREE -> 0;
      };
      return new Builder(walls, sides, straight, diagonal, cellCosts);
    }

    /** Returns these rules with other costs than 1 for steps, such as 1000 and 1414. */
    public Builder stepCosts(int straight, int diagonal) {
      checkArgument(straight >= 0, "negative cost: %s", straight);
      checkArgument(diagonal >= 0, "negative cost: %s", diagonal);
      return new Builder(walls, sidesNeeded, straight, diagonal, cellCosts);
    }

    /** Returns these rules with a factor, 0 or more, on the cost of a step into each cell. */
    public Builder cellCosts(IntGrid costs) {
      walls.checkSameSize(costs);
      costs.where(cost -> cost < 0).cells().stream().findFirst().ifPresent(cell -> {
        throw new IllegalArgumentException("negative cost at " + cell + ": " + costs.get(cell));
      });
      return new Builder(walls, sidesNeeded, straight, diagonal, costs);
    }

    /**
     * Returns a new pathfinder, in linear time.
     *
     * @throws IllegalArgumentException if a route through every cell could cost 2<sup>62</sup> or
     *     more
     */
    public Pathfinder build() {
      long step = Math.max(straight, diagonal);
      long dearest = step;
      for (int cell = 0; cellCosts != null && cell < cellCosts.cellCount(); cell++) {
        dearest = Math.max(dearest, step * cellCosts.get(cell));
      }
      checkArgument(
          LongMath.saturatedMultiply(dearest, walls.cellCount()) < 1L << 62,
          "steps of up to %s over %s cells could overflow a long",
          dearest,
          walls.cellCount());
      return new Pathfinder(this);
    }
  }
}
