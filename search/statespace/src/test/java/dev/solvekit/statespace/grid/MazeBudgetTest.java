package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class MazeBudgetTest extends BudgetContract {
  private static final Cell ORIGIN = Cell.of(0, 0);
  private static final Cell CORNER = Cell.of(199, 199);

  @Override
  protected List<Search> searchesWithHugeSetUp() {
    Maze maze = Maze.on(Board.of(2000, 2000));
    List<Cell> origin = List.of(ORIGIN);
    return List.of(
        Search.solving("movesFrom", budget -> maze.movesFrom(origin, budget)),
        Search.solving("costsFrom", budget -> maze.costsFrom(origin, budget)));
  }

  @Override
  protected List<Search> searches() {
    Maze maze = Maze.on(Board.of(200, 200));
    List<Cell> origin = List.of(ORIGIN);
    Maze layered = maze.layers(2, step -> 1 - step.layer()).whereStep(step -> step.moves() < 999);
    return List.of(
        Search.solving("layers", budget -> layered.shortest(ORIGIN, CORNER, budget)),
        Search.solving(
            "costs in layers",
            budget -> layered.costsFrom(origin, budget).map(DistanceField::farthest)),
        Search.solving("several goals", maze.from(ORIGIN).to(List.of(CORNER))::shortest),
        Search.solving("afterExactly", budget -> maze.from(ORIGIN).afterExactly(999, budget)),
        Search.solving("shortest", budget -> maze.shortest(ORIGIN, CORNER, budget)),
        Search.solving(
            "cheapest", budget -> maze.leaps(Leap.KNIGHT).cheapest(ORIGIN, CORNER, budget)),
        Search.solving(
            "movesFrom", budget -> maze.movesFrom(origin, budget).map(all -> all.distance(CORNER))),
        Search.solving(
            "costsFrom",
            budget -> maze.costsFrom(origin, budget).map(all -> all.distance(CORNER))));
  }
}
