package dev.solvekit.examples;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.GridPath;

/** The cheapest way up, down, left and right over a grid of tolls that turns at most k times. */
public final class FewTurns {
  private FewTurns() {}

  /**
   * A layer is four times the straight stretches begun, plus the heading of the last. The walk
   * starts in layer 0, with none begun. Each turn leads to a higher layer, so there is no cycle.
   */
  static Outcome<GridPath> cheapest(IntGrid tolls, Cell start, Cell goal, int turns) {
    return GridDp.over(tolls)
        .layers(4 * (turns + 2), step -> {
          boolean goesStraight = step.layer() > 0 && step.layer() % 4 == step.index();
          return goesStraight ? step.layer() : 4 * (step.layer() / 4 + 1) + step.index();
        })
        .to(goal)
        .cheapestPaths()
        .from(start);
  }

  public static void main(String[] arguments) {
    IntGrid tolls = IntGrid.parse("""
        1 1 1 1 9
        9 9 9 1 9
        9 1 1 1 9
        9 1 9 9 9
        9 1 1 1 1
        """);
    for (int turns = 0; turns <= 4; turns++) {
      String answer = cheapest(tolls, Cell.of(0, 0), Cell.of(4, 4), turns)
          .solution()
          .map(path -> path.cost() + " by " + path.cells())
          .orElse("no way");
      System.out.println("at most " + turns + " turns: " + answer);
    }
  }
}
