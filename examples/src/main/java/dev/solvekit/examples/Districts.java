package dev.solvekit.examples;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.Region;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.problems.Division;
import dev.solvekit.geometry.problems.Gerrymandering;

/** Counts the people near a town's centre, then divides the town into five fair districts. */
public final class Districts {
  private Districts() {}

  public static void main(String[] arguments) {
    IntGrid town = IntGrid.generate(
        12, 16, (row, column) -> 200 / (1 + Math.abs(row - 4) + Math.abs(column - 9)));
    Region walkable = Region.diamond(Cell.of(4, 9), 3);
    System.out.println(
        RegionSums.of(town).sum(walkable) + " people in " + walkable.area() + " blocks");

    Division fairest = Gerrymandering.solve(town).orElseThrow();
    System.out.println("totals " + fairest.totals() + ", gap " + fairest.gap());
    System.out.println(
        IntGrid.generate(12, 16, (row, column) -> fairest.districtOf(Cell.of(row, column))));
  }
}
