package dev.solvekit.dp.grid;

import static dev.solvekit.dp.grid.OrthogonalCounts.NODES_AT_ONCE;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.GridDp;

/**
 * The part of {@link OrthogonalCounts} that calls the rule, in a class that {@link LoopCopies} can
 * copy. Each direction has its own branch, so that the processor can guess the next cell instead of
 * waiting for it.
 */
final class CountingLoop implements OrthogonalCounts.Loop {
  @Override
  public int advance(OrthogonalCounts counts) {
    int[] stack = counts.stack;
    long[] complements = counts.complements;
    int cell = stack[counts.depth - 1];
    for (int nodes = 1; nodes <= NODES_AT_ONCE; nodes++) {
      long paths = pathsFrom(cell, counts);
      if (paths < 0) {
        cell = (int) ~paths;
        counts.open(cell);
        continue;
      }
      // Only a saturated count meets the limit, and then so do all that wait for it.
      do {
        complements[stack[--counts.depth]] = ~paths;
      } while (paths == counts.sum.limit() && counts.mayEndEarly && counts.depth > 0);
      if (counts.depth == 0) {
        return nodes;
      }
      cell = stack[counts.depth - 1];
    }
    return NODES_AT_ONCE;
  }

  /**
   * Returns the count of a cell, or else the complement of a next cell that has none yet. Changing
   * rows first leaves the runs along a row for last, which suits the cache.
   */
  private static long pathsFrom(int cell, OrthogonalCounts counts) {
    IntGrid values = counts.values;
    GridDp.ValueRule rule = counts.rule;
    long[] complements = counts.complements;
    int columns = values.columns();
    int column = cell % columns;
    int value = values.get(cell);
    long paths = 0;
    if (cell + columns < complements.length && rule.allows(value, values.get(cell + columns))) {
      if (complements[cell + columns] >= 0) {
        return ~(cell + columns);
      }
      paths = ~complements[cell + columns];
    }
    if (cell >= columns && rule.allows(value, values.get(cell - columns))) {
      if (complements[cell - columns] >= 0) {
        return ~(cell - columns);
      }
      paths = counts.sum.of(~complements[cell - columns], paths);
    }
    if (column + 1 < columns && rule.allows(value, values.get(cell + 1))) {
      if (complements[cell + 1] >= 0) {
        return ~(cell + 1);
      }
      paths = counts.sum.of(~complements[cell + 1], paths);
    }
    if (column > 0 && rule.allows(value, values.get(cell - 1))) {
      if (complements[cell - 1] >= 0) {
        return ~(cell - 1);
      }
      paths = counts.sum.of(~complements[cell - 1], paths);
    }
    return paths;
  }
}
