package dev.solvekit.examples;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridForest;
import dev.solvekit.dp.problems.Downhill;
import dev.solvekit.dp.problems.FlowAccumulation;

/** Two questions about one terrain: how many ways lead down it, and where its rain goes. */
public final class Watershed {
  private Watershed() {}

  public static void main(String[] arguments) {
    IntGrid valley =
        IntGrid.generate(60, 60, (row, column) -> 3 * Math.abs(row - column) - 2 * (row + column));
    System.out.println("ways down from the ridge: "
        + Downhill.on(valley).steps(Offset.SURROUNDING).from(Cell.of(0, 59)).count());

    GridForest rivers = FlowAccumulation.on(valley).solve();
    System.out.println("cells that drain through (58, 58): " + rivers.accumulation(58, 58));
    System.out.println("course from (52, 56): " + rivers.pathFrom(Cell.of(52, 56)));
  }
}
