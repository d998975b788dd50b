package dev.solvekit.statespace;

import dev.solvekit.testing.BudgetContract;
import java.util.ArrayList;
import java.util.List;

final class QuestionsBudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    AxisSpace lattice = NumberedSpaceTest.LATTICE;
    RouteSearch<AxisState, Integer> across = lattice.toState(120, 120);
    PackedSpace cube = RouteSearchTest.hypercube(14);
    IntSpace ring =
        IntSpace.below(20_000, (n, next) -> next.add((n + 1) % 20_000)).from(0);
    List<Search> all = new ArrayList<>(List.of(
        Search.solving("shortest", across::shortest),
        Search.solving("cheapest", across::cheapest),
        Search.solving("cheapest in few moves", across.maxMoves(300)::cheapest),
        Search.solving("any", across::any),
        Search.solving("leastBottleneck", ring.toState(15_000)::leastBottleneck),
        Search.counting("count", lattice.reachable()::count),
        Search.visiting("forEachState", lattice.reachable()::forEachState),
        Search.solving("afterExactly", budget -> ring.reachable().afterExactly(15_000, budget)),
        Search.solving("count of a route graph", across.allShortest().orElseThrow()::count),
        Search.visiting(
            "forEachRoute", lattice.toState(7, 7).allShortest().orElseThrow()::forEachRoute)));
    addQuestions("flat ", across, lattice.reachable(), all);
    addQuestions("hashed ", cube.toState((1 << 14) - 1), cube.reachable(), all);
    return all;
  }

  private static void addQuestions(
      String kind, RouteSearch<?, ?> search, Reachable<?> reachable, List<Search> all) {
    all.addAll(List.of(
        Search.solving(
            kind + "countShortestModulo", budget -> search.countShortestModulo(97, budget)),
        Search.solving(
            kind + "allShortest", budget -> search.allShortest(budget).map(RouteGraph::distance)),
        Search.solving(
            kind + "allCheapest", budget -> search.allCheapest(budget).map(RouteGraph::distance)),
        Search.solving(kind + "kCheapest", budget -> search.kCheapest(3, budget)),
        Search.solving(kind + "kCheapestWalks", budget -> search.kCheapestWalks(3, budget)),
        Search.solving(
            kind + "fewestMoves", budget -> reachable.fewestMoves(budget).map(Distances::farthest)),
        Search.solving(
            kind + "leastCosts", budget -> reachable.leastCosts(budget).map(Distances::farthest))));
  }
}
