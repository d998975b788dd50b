package dev.solvekit.dp.grid;

import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import java.util.Optional;

/**
 * An order of nested loops in which every step leads to an earlier cell, so that no search is
 * needed. {@code down} and {@code right} are 1 or -1: the way that rows and columns are passed.
 *
 * <p>A table promises to ask only about the states that a query needs. So a sweep serves a query
 * for all cells, or one whose start is sure to reach a whole rectangle.
 */
record GridSweep(boolean byRows, int down, int right) {
  /** Sweeps by rows come first, as they suit the cache. */
  private static final List<GridSweep> ALL = List.of(
      new GridSweep(true, 1, 1),
      new GridSweep(true, 1, -1),
      new GridSweep(true, -1, 1),
      new GridSweep(true, -1, -1),
      new GridSweep(false, 1, 1),
      new GridSweep(false, 1, -1),
      new GridSweep(false, -1, 1),
      new GridSweep(false, -1, -1));

  /** Works out every cell if the steps allow a sweep, and returns whether they do. */
  static boolean wholeGrid(PathMemo table, Meter meter) {
    GridCursor at = table.at;
    Optional<GridSweep> sweep = ALL.stream()
        .filter(order -> !at.isLayered && at.rules.steps.stream().allMatch(order::leadsBack))
        .findFirst();
    sweep.ifPresent(order -> order.run(table, at.grid.rows(), at.grid.columns(), meter));
    return sweep.isPresent();
  }

  /**
   * Works out the rectangle between {@code start} and a corner of the grid, if those are the very
   * cells that it reaches, and returns whether they are.
   */
  static boolean rectangleFrom(int start, PathMemo table, Meter meter) {
    GridCursor at = table.at;
    for (GridSweep order : ALL) {
      if (at.rules.allowsAllSteps() && order.reachesRectangle(at)) {
        at.moveTo(start);
        int rows = Math.abs(at.row - order.firstRow(at)) + 1;
        int columns = Math.abs(at.column - order.firstColumn(at)) + 1;
        order.run(table, rows, columns, meter);
        return true;
      }
    }
    return false;
  }

  private boolean leadsBack(Offset step) {
    long rows = (long) step.rows() * down;
    long columns = (long) step.columns() * right;
    return byRows
        ? rows < 0 || (rows == 0 && columns < 0)
        : columns < 0 || (columns == 0 && rows < 0);
  }

  /** The two unit steps reach all of it, no step leaves it, and no goal is in the way. */
  private boolean reachesRectangle(GridCursor at) {
    List<Offset> steps = at.rules.steps;
    return steps.contains(Offset.of(-down, 0))
        && steps.contains(Offset.of(0, -right))
        && steps.stream()
            .allMatch(
                step -> leadsBack(step) && new GridSweep(!byRows, down, right).leadsBack(step))
        && (at.goal == GridCursor.NO_GOAL
            || at.goal == at.grid.indexOf(firstRow(at), firstColumn(at)));
  }

  private int firstRow(GridCursor at) {
    return down > 0 ? 0 : at.grid.rows() - 1;
  }

  private int firstColumn(GridCursor at) {
    return right > 0 ? 0 : at.grid.columns() - 1;
  }

  /** Sweeps so many rows and columns from the first corner. */
  private void run(PathMemo table, int rows, int columns, Meter meter) {
    int row = firstRow(table.at);
    int column = firstColumn(table.at);
    for (int line = 0; line < (byRows ? rows : columns); line++) {
      if (byRows) {
        table.loop.sweep(table, row + line * down, column, 0, right, columns, meter);
      } else {
        table.loop.sweep(table, row, column + line * right, down, 0, rows, meter);
      }
    }
  }
}
