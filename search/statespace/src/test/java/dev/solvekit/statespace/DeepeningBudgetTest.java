package dev.solvekit.statespace;

import dev.solvekit.statespace.IterativeDeepeningTest.Counter;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

/** IDA* and the tables that guide it. */
final class DeepeningBudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    return List.of(
        table("distance table", DistanceTableTest.hypercube(16)),
        Search.solving("depths of ranks", DistanceTableTest.hypercube(16)::statesPerDepth),
        Search.visiting(
            "all cheapest", IterativeDeepening.of(new Counter(14, true, 2))::forEachCheapest),
        Search.solving("IDA*", IterativeDeepening.of(new Counter(150, false))::cheapest));
  }

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    return List.of(table("a large table", DistanceTableTest.hypercube(25)));
  }

  private static Search table(String name, DistanceTable.Builder builder) {
    return Search.solving(name, budget -> builder.build(budget).map(DistanceTable::statesPerDepth));
  }
}
