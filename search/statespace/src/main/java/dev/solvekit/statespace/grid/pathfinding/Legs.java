package dev.solvekit.statespace.grid.pathfinding;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import java.util.Arrays;
import java.util.List;

/**
 * A route as its straight legs, which takes out turns as it grows. Whenever the last three legs go
 * in the directions A, B, A, it tries them as A, A, B and as B, A, A, and keeps one that is open
 * and no dearer. That gives few turns, though not always the fewest.
 *
 * <pre>
 *   → → ↘ . .        → → → → ↘
 *   . . . → → ●      . . . . . ●
 * </pre>
 */
public final class Legs {
  private static final long BLOCKED = Long.MAX_VALUE;

  private final GridMap map;
  private final StepCosts costs;
  private int start;
  private int end;
  private int[] directions = new int[8];
  private int[] lengths = new int[8];
  private int count;

  Legs(GridMap map, StepCosts costs) {
    this.map = map;
    this.costs = costs;
  }

  /** Forgets the route so far. */
  void startAt(int cell) {
    start = cell;
    end = cell;
    count = 0;
  }

  /** Goes on as the search does: diagonally first, or vertically if it cannot, then straight. */
  void extendTo(int cell) {
    int down = cell / map.columns - end / map.columns;
    int across = cell - end - down * map.columns;
    boolean diagonals = map.table.hasDiagonals();
    int steps = diagonals ? Math.min(Math.abs(down), Math.abs(across)) : Math.abs(down);
    int first = Compass.towards(down, diagonals ? across : 0);
    add(first, steps);
    down -= steps * Compass.rows(first);
    across -= steps * Compass.columns(first);
    add(Compass.towards(down, across), Math.abs(down + across));
  }

  private void add(int direction, int length) {
    if (length > 0) {
      if (count > 0 && direction != directions[count - 1]) {
        straighten();
      }
      append(direction, length);
    }
  }

  /** Takes out what turns it can, now that the last leg is whole. */
  void straighten() {
    boolean improved = true;
    while (improved && count >= 3 && directions[count - 3] == directions[count - 1]) {
      int beforeLastTwo = end - delta(count - 1) - delta(count - 2);
      improved =
          swap(count - 2, beforeLastTwo) || swap(count - 3, beforeLastTwo - delta(count - 3));
    }
  }

  private void append(int direction, int length) {
    if (count > 0 && directions[count - 1] == direction) {
      lengths[count - 1] += length;
    } else {
      if (count == directions.length) {
        directions = Arrays.copyOf(directions, 2 * count);
        lengths = Arrays.copyOf(lengths, 2 * count);
      }
      directions[count] = direction;
      lengths[count++] = length;
    }
    end += length * map.deltas[direction];
  }

  private int delta(int leg) {
    return lengths[leg] * map.deltas[directions[leg]];
  }

  /** Puts the leg that starts {@code from} a cell after the next one, if that is no worse. */
  private boolean swap(int leg, int from) {
    long swapped = costOf(from, leg + 1, leg);
    if (swapped == BLOCKED || swapped > costOf(from, leg, leg + 1)) {
      return false;
    }
    int[] oldDirections = Arrays.copyOfRange(directions, leg, count);
    int[] oldLengths = Arrays.copyOfRange(lengths, leg, count);
    count = leg;
    end = from;
    for (int i = 0; i < oldLengths.length; i++) {
      int old = i < 2 ? 1 - i : i;
      append(oldDirections[old], oldLengths[old]);
    }
    return true;
  }

  private long costOf(int from, int leg, int nextLeg) {
    long first = costOf(from, leg);
    long second = first == BLOCKED ? BLOCKED : costOf(from + delta(leg), nextLeg);
    return second == BLOCKED ? BLOCKED : first + second;
  }

  private long costOf(int from, int leg) {
    int direction = directions[leg];
    long cost = 0;
    for (int step = 0, cell = from; step < lengths[leg]; step++) {
      if (!Compass.has(map.exits(cell, ExitTable.START), direction)) {
        return BLOCKED;
      }
      cell += map.deltas[direction];
      cost += costs.into(cell, direction);
    }
    return cost;
  }

  /** Returns whether every step is open, and their cost together is within {@code limit}. */
  boolean costsAtMost(long limit) {
    long left = limit;
    for (int leg = 0, cell = start; leg < count && left >= 0; cell += delta(leg++)) {
      left -= costOf(cell, leg);
    }
    return left >= 0;
  }

  /** Returns the route cell by cell. */
  public Route<Cell, Offset> toRoute() {
    int length = 0;
    for (int leg = 0; leg < count; leg++) {
      length += lengths[leg];
    }
    Cell[] cells = new Cell[length + 1];
    Offset[] moves = new Offset[length];
    cells[0] = map.shape.cellAt(start);
    long cost = 0;
    for (int leg = 0, move = 0, cell = start; leg < count; leg++) {
      for (int step = 0; step < lengths[leg]; step++, move++) {
        moves[move] = Compass.offset(directions[leg]);
        cells[move + 1] = cells[move].plus(moves[move]);
        cell += map.deltas[directions[leg]];
        cost += costs.into(cell, directions[leg]);
      }
    }
    return Route.of(List.of(cells), List.of(moves), cost);
  }
}
