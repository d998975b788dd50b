package dev.solvekit.examples.recipes;

import dev.solvekit.core.Axis;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.statespace.AxisSpace;
import dev.solvekit.statespace.Route;
import java.util.List;

/**
 * A cart crosses a map of digits from the top left cell to the bottom right one, and pays the digit
 * of each cell that it enters. It turns a right angle after each straight run of {@code least} to
 * {@code most} steps. What is the least that it pays? The answer is -1 if there is no such route.
 */
public final class HeavyCart {
  private HeavyCart() {}

  public static long solve(List<String> map, int least, int most) {
    IntGrid fees = CharGrid.copyOf(map).digits().pad(1, 0);
    int start = fees.indexOf(1, 1), goal = fees.indexOf(fees.rows() - 2, fees.columns() - 2);
    Axis cell = Axis.below(fees.cellCount()), vertical = Axis.below(2);
    return AxisSpace.over(cell, vertical)
        .moves((at, next) -> {
          int turned = 1 - at.get(vertical), stride = turned == 0 ? fees.columns() : 1;
          for (int step = -stride; step <= stride; step += 2 * stride) {
            for (int run = 1, to = at.get(cell) + step, paid = 0;
                run <= most && fees.get(to) > 0;
                run++, to += step) {
              paid += fees.get(to);
              if (run >= least) {
                next.addAtCost(paid, to, turned);
              }
            }
          }
        })
        .fromAll(List.of(new int[] {start, 0}, new int[] {start, 1}))
        .to(at -> at.get(cell) == goal)
        .cheapest()
        .map(Route::cost)
        .orIfImpossible(-1L);
  }
}
