package dev.solvekit.statespace.grid.pathfinding;

import static dev.solvekit.statespace.grid.pathfinding.Compass.bit;

import dev.solvekit.core.internal.Meter;
import java.util.Arrays;

/**
 * A* that queues only jump points (Harabor and Grastien, 2011; with the scans of whole words and
 * the unqueued diagonals of their 2014 paper). Where the {@link ExitTable} prunes nothing, every
 * move is one step, and this is plain A*. The straight line to the goal is tried first.
 *
 * <p>Moves are cut short where they leave the area that the goal's distance makes worth searching,
 * so a near goal is cheap on a map of any size. Cells are taken in nearly the order of their
 * estimates, and are queued again if a cheaper way turns up; the search ends when nothing in the
 * heap can beat the best route.
 */
public final class JumpPointSearch {
  private static final long UNREACHED = Long.MAX_VALUE;

  /** The nodes that move by single steps: jumps overshoot a goal that so few can find. */
  private static final int STEPPING_NODES = 64;

  private static final int STAMP_SHIFT = 40;
  private static final int EXITS_SHIFT = 32;
  private static final long LAST_STAMP = (1 << 23) - 1;

  private final GridMap map;
  private final StepCosts costs;
  private final int scanned;
  private final RadixHeap open = new RadixHeap();
  private final Legs route;

  /**
   * Two words a cell, in one cache line. A record of another stamp is from an earlier search, so
   * nothing is cleared.
   *
   * <pre>
   *   | cost from the start |   | stamp: 24 bits | exits queued: 8 | previous jump point: 32 |
   * </pre>
   */
  private final long[] records;

  private long stamp;
  private int goal;
  private int goalRow;
  private int goalColumn;
  private long best;
  private int[] trail = new int[64];

  private boolean jumps;

  /** The steps after which a scan may stop. */
  private int reach;

  /** How far above the heap's floor a move goes on without being queued. */
  private long slack;

  public JumpPointSearch(GridMap map, StepCosts costs) {
    this.map = map;
    this.costs = costs;
    route = new Legs(map, costs);
    scanned = map.table.scanned();
    records = new long[2 * map.shape.cellCount()];
  }

  /** Returns a lower bound on the cost of the route that was being sought. */
  public long lowerBound() {
    return open.floor();
  }

  /**
   * Returns a cheapest route between two cells of one {@linkplain Areas area}, until the next call.
   */
  public Legs search(int start, int target, Meter meter) {
    int row = start / map.columns;
    int column = start % map.columns;
    begin(row, column, target);
    meter.tick();
    route.startAt(start);
    route.extendTo(goal);
    if (route.costsAtMost(open.floor())) {
      return route;
    }
    arrive(row, column, ExitTable.START, 0, start);
    for (long nodes = 0; open.floor() < best && open.take(); ) {
      if (open.priority() < best) {
        meter.tick();
        if (++nodes == STEPPING_NODES && scanned != 0) {
          jumps = true;
          slack = estimate(row, column) / 8;
        }
        expand(open.priority(), open.value());
      }
    }
    return trace(start);
  }

  private void begin(int row, int column, int target) {
    if (stamp == LAST_STAMP) {
      Arrays.fill(records, 0);
      stamp = 0;
    }
    stamp++;
    goal = target;
    goalRow = target / map.columns;
    goalColumn = target % map.columns;
    best = UNREACHED;
    reach = Long.SIZE + 2 * Math.max(Math.abs(goalRow - row), Math.abs(goalColumn - column));
    jumps = false;
    slack = 0;
    open.clear(estimate(row, column), Math.min(costs.leastStraight(), estimate(row, column) / 64));
  }

  private long estimate(int row, int column) {
    return costs.estimate(goalRow - row, goalColumn - column);
  }

  private void expand(long priority, long entry) {
    int cell = (int) entry;
    int row = cell / map.columns;
    int column = cell - row * map.columns;
    long cost = records[2 * cell];
    if (cost + estimate(row, column) < priority) {
      return; // It was queued again, at a lower cost.
    }
    int exits = (int) (entry >>> EXITS_SHIFT);
    if (jumps) {
      scanEach(exits & scanned, row, column, cost, cell);
      for (int rest = exits & ~scanned; rest != 0; rest &= rest - 1) {
        walk(Integer.numberOfTrailingZeros(rest), row, column, cost, cell);
      }
    } else {
      stepEach(exits, row, column, cost, cell);
    }
  }

  private void stepEach(int directions, int row, int column, long cost, int previous) {
    for (int rest = directions; rest != 0; rest &= rest - 1) {
      int direction = Integer.numberOfTrailingZeros(rest);
      long further = cost + costs.into(previous + map.deltas[direction], direction);
      arrive(
          row + Compass.rows(direction),
          column + Compass.columns(direction),
          direction,
          further,
          previous);
    }
  }

  private void scanEach(int directions, int row, int column, long cost, int previous) {
    for (int rest = directions; rest != 0; rest &= rest - 1) {
      int direction = Integer.numberOfTrailingZeros(rest);
      int down = Compass.rows(direction);
      int across = Compass.columns(direction);
      int steps = map.scan(row, column, direction, reach);
      if ((goalRow - row) * across == (goalColumn - column) * down) {
        int stepsToGoal = (goalRow - row) * down + (goalColumn - column) * across;
        steps = stepsToGoal > 0 ? Math.min(steps, stepsToGoal) : steps;
      }
      arrive(
          row + steps * down,
          column + steps * across,
          direction,
          cost + steps * costs.leastStraight(),
          previous);
    }
  }

  private void walk(int direction, int fromRow, int fromColumn, long fromCost, int previous) {
    int row = fromRow;
    int column = fromColumn;
    long cost = fromCost;
    for (int cell = previous + map.deltas[direction]; ; cell += map.deltas[direction]) {
      row += Compass.rows(direction);
      column += Compass.columns(direction);
      cost += costs.into(cell, direction);
      int exits = map.exits(cell, direction);
      boolean isJumpPoint = (exits & ~scanned & ~bit(direction)) != 0;
      if (isJumpPoint || cell == goal || cost + estimate(row, column) - open.floor() > slack) {
        arrive(row, column, direction, cost, previous);
        return;
      }
      scanEach(exits & scanned, row, column, cost, previous);
      if ((exits & bit(direction)) == 0) {
        return;
      }
    }
  }

  /** Queues a cell if this way to it is the cheapest yet, or as cheap and with other exits. */
  private void arrive(int row, int column, int direction, long cost, int previous) {
    int cell = row * map.columns + column;
    int exits = map.exits(cell, direction);
    if (exits == 0 && cell != goal) {
      return;
    }
    long links = records[2 * cell + 1];
    long known = links >>> STAMP_SHIFT == stamp ? records[2 * cell] : UNREACHED;
    if (cost < known) {
      records[2 * cell] = cost;
      links = stamp << STAMP_SHIFT | previous;
    } else {
      exits = cost == known ? exits & ~(int) (links >>> EXITS_SHIFT) : 0;
      if (exits == 0) {
        return;
      }
    }
    records[2 * cell + 1] = links | (long) exits << EXITS_SHIFT;
    long priority = cost + estimate(row, column);
    long entry = (long) exits << EXITS_SHIFT | cell;
    if (cell == goal) {
      best = cost;
    } else if (jumps && Integer.bitCount(exits) == 1 && priority - open.floor() <= slack) {
      open.addFirst(priority, entry); // A bend in a corridor offers no choice to wait for.
    } else {
      open.add(priority, entry);
    }
  }

  /** Follows the jump points back from the goal, and turns them round. */
  private Legs trace(int start) {
    int count = 0;
    for (int cell = goal; cell != start; cell = (int) records[2 * cell + 1]) {
      if (count == trail.length) {
        trail = Arrays.copyOf(trail, 2 * count);
      }
      trail[count++] = cell;
    }
    route.startAt(start);
    while (count > 0) {
      route.extendTo(trail[--count]);
    }
    route.straighten();
    return route;
  }
}
