package dev.solvekit.statespace;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Maze;
import dev.solvekit.statespace.problems.JanggiElephant;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class BudgetTest extends BudgetContract {
  private static final int LAST = (1 << 14) - 1;

  @Override
  protected List<Search> searches() {
    PackedSpace cube = RouteSearchTest.hypercube(14);
    PackedSpace line = PackedSpace.of((n, next) -> {
          next.add(n + 1);
          next.add(n - 1);
        })
        .from(0);
    StateSpace<Integer, Integer> objects =
        StateSpace.<Integer>of(n -> List.of(n + 1)).from(0);
    Maze maze = Maze.on(Board.of(110, 110));
    Cell corner = Cell.of(109, 109);
    List<Cell> origin = List.of(Cell.of(0, 0));
    return List.of(
        Search.solving("shortest", cube.toState(LAST)::shortest),
        Search.solving("shortest on threads", cube.toState(LAST).threads(Threads.of(2))::shortest),
        Search.solving("shortest from both ends", line.reversible().toState(11_000)::shortest),
        Search.solving("shortest over objects", objects.toState(11_000)::shortest),
        Search.solving("guided shortest", cube.toState(LAST).guidedBy(state -> 0)::shortest),
        Search.solving("cheapest", cube.toState(LAST)::cheapest),
        Search.solving("any", cube.toState(LAST)::any),
        Search.solving("countShortest", cube.toState(LAST)::countShortest),
        Search.solving("statesPerDepth", cube.reachable()::statesPerDepth),
        Search.counting("count", cube.ranked(LAST + 1, n -> n).reachable()::count),
        Search.visiting("forEachState", cube.reachable()::forEachState),
        Search.solving("maze", budget -> maze.shortest(origin.get(0), corner, budget)),
        Search.solving(
            "maze costs",
            budget -> maze.costsFrom(origin, budget).map(all -> all.distance(corner))),
        Search.solving(
            "elephant",
            budget -> JanggiElephant.on(110, 110).solve(origin.get(0), corner, budget)));
  }
}
