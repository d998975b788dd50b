package dev.solvekit.geometry.problems;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.geometry.RegionSums;
import dev.solvekit.geometry.boxes.BoxSearch;
import java.util.List;

/**
 * Finds the {@link Division} of a grid whose five districts are nearest to equal in population.
 *
 * <pre>{@code
 * Division fairest = Gerrymandering.solve(population).orElseThrow();
 * long gap = fairest.gap();
 * int mine = fairest.districtOf(Cell.of(3, 4));
 * }</pre>
 *
 * <p>Among divisions with the least gap it gives the one with the least top row, then top column,
 * then left length, then right length.
 *
 * <p>It builds {@link RegionSums}, one node a row, and runs a {@link BoxSearch}, one node a box. On
 * a large grid the set-up takes most of the time: a million cells need hundreds of boxes if they
 * are evenly settled, and tens of thousands if a few cells hold nearly everyone. Thread-safe.
 */
public final class Gerrymandering {
  private static final int LEAST_SIDE = 3;

  private Gerrymandering() {}

  /**
   * Returns the division with the least gap; it is impossible with fewer than 3 rows or columns.
   *
   * @throws IllegalArgumentException if a cell is negative
   */
  public static Outcome<Division> solve(IntGrid population) {
    return solve(population, Budget.unlimited());
  }

  /**
   * Returns the division with the least gap. If the budget lasts for the set-up and two nodes more,
   * the outcome has the best division so far and a lower bound on the gap.
   */
  public static Outcome<Division> solve(IntGrid population, Budget budget) {
    Phases phases = Phases.under(budget);
    checkNotNegative(population);
    if (Math.min(population.rows(), population.columns()) < LEAST_SIDE) {
      return Outcome.impossible();
    }
    return phases
        .solve(left -> RegionSums.of(population, left))
        .flatMap(people -> phases
            .solve(left ->
                DivisionAxes.on(population).minimize(new GapBound(population, people), left))
            .map(minimum -> divisionAt(minimum.point(), population, people)));
  }

  private static void checkNotNegative(IntGrid population) {
    for (int index = 0; index < population.cellCount(); index++) {
      if (population.get(index) < 0) {
        throw new IllegalArgumentException(
            "negative population at " + population.cellAt(index) + ": " + population.get(index));
      }
    }
  }

  private static Division divisionAt(List<Integer> lines, IntGrid grid, RegionSums people) {
    Cell top = Cell.of(lines.get(DivisionAxes.TOP_ROW), lines.get(DivisionAxes.TOP_COLUMN));
    int leftLength = lines.get(DivisionAxes.LEFT_ROW) - top.row();
    int rightLength = lines.get(DivisionAxes.RIGHT_ROW) - top.row();
    return new Division(grid, people, top, leftLength, rightLength);
  }
}
