package dev.solvekit.dp.grid;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.GridDp;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link GridDp} has been told. Never changed once a {@code GridDp} holds it. */
public final class GridRules {
  public final IntGrid grid;
  public List<Offset> steps = Offset.ORTHOGONAL;
  public boolean descending;
  public int layers = 1;

  public GridDp.@Nullable ValueRule valueRule;

  public @Nullable Predicate<DpStep> stepRule;

  public @Nullable ToIntFunction<DpStep> layerRule;

  public @Nullable ToLongFunction<DpStep> stepCost;

  public @Nullable BitGrid noData;

  public @Nullable Cell goal;

  /** Only its own package can make a {@link DpStep}. */
  final Function<GridCursor, DpStep> newStepView;

  /** Makes what to throw for a cycle, from the indices of its cells. */
  final Function<int[], RuntimeException> cycleError;

  public GridRules(
      IntGrid grid,
      Function<GridCursor, DpStep> newStepView,
      Function<int[], RuntimeException> cycleError) {
    this.cycleError = cycleError;
    this.grid = grid;
    this.newStepView = newStepView;
  }

  /** Returns whether every step that stays on the grid is allowed, and stays in layer 0. */
  boolean allowsAllSteps() {
    return !descending
        && valueRule == null
        && stepRule == null
        && layerRule == null
        && noData == null;
  }

  int goalIndex() {
    return goal == null ? GridCursor.NO_GOAL : grid.indexOf(goal);
  }

  GridRules withoutGoal() {
    GridRules copy = copy();
    copy.goal = null;
    return copy;
  }

  public GridRules copy() {
    GridRules copy = new GridRules(grid, newStepView, cycleError);
    copy.steps = steps;
    copy.descending = descending;
    copy.layers = layers;
    copy.valueRule = valueRule;
    copy.stepRule = stepRule;
    copy.layerRule = layerRule;
    copy.stepCost = stepCost;
    copy.noData = noData;
    copy.goal = goal;
    return copy;
  }
}
