package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.testing.BudgetContract;
import java.util.List;

final class MazeBudgetTest extends BudgetContract {
  private static final Cell ORIGIN = Cell.of(0, 0);
  private static final Cell CORNER = Cell.of(199, 199);

  @Override
  protected List<Search> searches() {
    Maze maze = Maze.on(Board.of(200, 200));
    List<Cell> origin = List.of(ORIGIN);
    return List.of(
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
