package dev.solvekit.dp.grid;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.GridDp;
import java.util.List;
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

  public GridRules(IntGrid grid) {
    this.grid = grid;
  }

  /** Returns all that is demanded of a step's two values. */
  public GridDp.ValueRule ruleOnValues() {
    GridDp.ValueRule given = valueRule;
    if (given == null) {
      return descending ? (from, to) -> to < from : (from, to) -> true;
    }
    return descending ? (from, to) -> to < from && given.allows(from, to) : given;
  }

  public GridRules copy() {
    GridRules copy = new GridRules(grid);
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
