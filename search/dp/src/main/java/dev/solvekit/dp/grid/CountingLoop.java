package dev.solvekit.dp.grid;

import static dev.solvekit.dp.grid.OrthogonalCounts.NODES_AT_ONCE;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.GridDp.ValueRule;
import dev.solvekit.dp.counting.CountSum;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link OrthogonalCounts} that calls the rules, in a class that {@link LoopCopies} can
 * copy. Each direction has its own branch, so that the processor can guess the next cell instead of
 * waiting for it.
 */
final class CountingLoop implements OrthogonalCounts.Loop {
  /**
   * Is one method, which the JIT cannot leave a part of as a call. Changing rows first leaves the
   * runs along a row for last, which suits the cache.
   */
  @Override
  public int advance(OrthogonalCounts counts) {
    GridCursor at = counts.at;
    IntGrid values = counts.values;
    ValueRule rule = counts.rule;
    Predicate<DpStep> stepRule = counts.stepRule;
    StepOffsets steps = at.offsets;
    CountSum sum = counts.sum;
    int[] stack = counts.stack;
    long[] complements = counts.complements;
    int columns = at.columns;
    int cell = stack[counts.depth - 1];
    for (int nodes = 1; nodes <= NODES_AT_ONCE; nodes++) {
      int row = at.rowOf(cell);
      int column = cell - row * columns;
      int value = values.get(cell);
      if (stepRule != null) {
        at.row = row;
        at.column = column;
      }
      long paths = 0;
      if (cell + columns < complements.length
          && allows(rule, stepRule, at, steps.down, value, values.get(cell + columns))) {
        if (complements[cell + columns] >= 0) {
          cell = counts.open(cell + columns);
          continue;
        }
        paths = ~complements[cell + columns];
      }
      if (row > 0 && allows(rule, stepRule, at, steps.up, value, values.get(cell - columns))) {
        if (complements[cell - columns] >= 0) {
          cell = counts.open(cell - columns);
          continue;
        }
        paths = sum.of(~complements[cell - columns], paths);
      }
      if (column + 1 < columns
          && allows(rule, stepRule, at, steps.right, value, values.get(cell + 1))) {
        if (complements[cell + 1] >= 0) {
          cell = counts.open(cell + 1);
          continue;
        }
        paths = sum.of(~complements[cell + 1], paths);
      }
      if (column > 0 && allows(rule, stepRule, at, steps.left, value, values.get(cell - 1))) {
        if (complements[cell - 1] >= 0) {
          cell = counts.open(cell - 1);
          continue;
        }
        paths = sum.of(~complements[cell - 1], paths);
      }
      // Only a saturated count meets the limit, and then so do all that wait for it.
      do {
        complements[stack[--counts.depth]] = ~paths;
      } while (paths == sum.limit() && counts.mayEndEarly && counts.depth > 0);
      if (counts.depth == 0) {
        return nodes;
      }
      cell = stack[counts.depth - 1];
    }
    return NODES_AT_ONCE;
  }

  private static boolean allows(
      ValueRule rule,
      @Nullable Predicate<DpStep> stepRule,
      GridCursor at,
      int step,
      int from,
      int to) {
    return rule.allows(from, to) && (stepRule == null || stepRule.test(at.viewOf(step, from, to)));
  }
}
