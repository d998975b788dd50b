package dev.solvekit.geometry;

import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.boxes.BoxSearch;
import dev.solvekit.geometry.problems.Gerrymandering;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class BudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    IntGrid tall = IntGrid.generate(20_000, 2, (row, column) -> row);
    IntGrid oneTown =
        IntGrid.generate(900, 700, (row, column) -> row == 130 && column == 170 ? 1 << 30 : 1);
    return List.of(
        Search.solving(
            "region sums",
            budget -> RegionSums.of(tall, budget).map(sums -> sums.sum(Region.all()))),
        Search.solving(
            "box search",
            budget -> BoxSearch.over(0, 9999)
                .minimize(box -> box.low(0) == box.high(0) ? 1 + box.low(0) % 7 : 0, budget)),
        Search.solving("gerrymandering", budget -> Gerrymandering.solve(oneTown, budget)));
  }
}
