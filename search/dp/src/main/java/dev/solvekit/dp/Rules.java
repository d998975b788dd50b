package dev.solvekit.dp;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link GridDp} has been told. Never changed once a {@code GridDp} holds it. */
final class Rules {
  final IntGrid grid;
  List<Offset> steps = Offset.ORTHOGONAL;
  boolean descending;
  int layers = 1;

  GridDp.@Nullable ValueRule valueRule;

  @Nullable
  Predicate<DpStep> stepRule;

  @Nullable
  ToIntFunction<DpStep> layerRule;

  @Nullable
  ToLongFunction<DpStep> stepCost;

  @Nullable
  BitGrid noData;

  @Nullable
  Cell goal;

  Rules(IntGrid grid) {
    this.grid = grid;
  }

  /** Returns all that is demanded of a step's two values. */
  GridDp.ValueRule ruleOnValues() {
    GridDp.ValueRule given = valueRule;
    if (given == null) {
      return descending ? (from, to) -> to < from : (from, to) -> true;
    }
    return descending ? (from, to) -> to < from && given.allows(from, to) : given;
  }

  Rules copy() {
    Rules copy = new Rules(grid);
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
