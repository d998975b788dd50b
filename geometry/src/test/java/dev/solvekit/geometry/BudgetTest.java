package dev.solvekit.geometry;

import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.boxes.BoxSearch;
import dev.solvekit.geometry.partition.FairPartition;
import dev.solvekit.geometry.partition.GridLine;
import dev.solvekit.geometry.problems.Gerrymandering;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class BudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    IntGrid tall = IntGrid.generate(20_000, 2, (row, column) -> row);
    IntGrid oneTown =
        IntGrid.generate(900, 700, (row, column) -> row == 130 && column == 170 ? 1 << 30 : 1);
    GridLine cut = GridLine.row(0, 19_999);
    return List.of(
        Search.solving(
            "region sums",
            budget -> RegionSums.of(tall, budget).map(sums -> sums.sum(Region.all()))),
        Search.solving(
            "sums that change",
            budget -> RectangleSums.of(tall, budget).map(sums -> sums.sumRectangle(0, 0, 99, 2))),
        Search.solving(
            "extremes",
            budget -> RectangleExtremes.of(tall, budget).map(table -> table.least(5, 0, 99, 2))),
        Search.solving(
            "fair partition",
            budget ->
                FairPartition.along(cut).part(cut.before()).part(cut.from()).solve(tall, budget)),
        Search.solving(
            "box search",
            budget -> BoxSearch.over(0, 9999)
                .minimize(box -> box.low(0) == box.high(0) ? 1 + box.low(0) % 7 : 0, budget)),
        Search.solving("gerrymandering", budget -> Gerrymandering.solve(oneTown, budget)));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    IntGrid large = IntGrid.generate(3000, 2000, (row, column) -> 1);
    return List.of(
        Search.solving("region sums", budget -> RegionSums.of(large, budget)),
        Search.solving("sums that change", budget -> RectangleSums.of(large, budget)),
        Search.solving("extremes", budget -> RectangleExtremes.of(large, budget)),
        Search.solving("gerrymandering", budget -> Gerrymandering.solve(large, budget)));
  }
}
