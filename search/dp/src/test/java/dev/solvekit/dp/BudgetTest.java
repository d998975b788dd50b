package dev.solvekit.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.dp.problems.Downhill;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class BudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    IntGrid slope = IntGrid.generate(90, 90, (row, column) -> -row - column);
    Cell top = Cell.of(0, 0);
    Cell bottom = Cell.of(89, 89);
    GridDp dp = GridDp.over(slope).descending().to(bottom);
    GridDp layered = dp.layers(2, step -> step.index() % 2);
    return List.of(
        Search.solving("one count", budget -> dp.countPaths(top, bottom, budget)),
        Search.solving("exact counts", budget -> dp.pathCounts().get(top, budget)),
        Search.solving("modular counts", budget -> dp.pathCountsModulo(97).get(top, budget)),
        Search.counting("saturated counts", budget -> dp.saturatedPathCounts().fill(budget)),
        Search.solving("layered counts", budget -> layered.pathCountsModulo(97).get(top, budget)),
        Search.solving("cheapest path", budget -> layered.cheapestPaths().from(top, budget)),
        Search.counting("greatest costs", budget -> dp.costliestPaths().fill(budget)),
        Search.solving("longest path", budget -> dp.longestPaths().best(budget)),
        Search.solving(
            "longest path from some cells",
            budget -> dp.longestPaths().bestFrom(List.of(Cell.of(0, 0), Cell.of(1, 1)), budget)),
        Search.solving("longs", budget -> dp.longs(DpState::row).get(top, budget)),
        Search.solving("doubles", budget -> dp.doubles(DpState::row).get(top, budget)),
        Search.solving("objects", budget -> dp.objects(at -> "a").get(top, budget)),
        Search.solving("downhill", budget -> Downhill.on(slope).solve(budget)));
  }
}
