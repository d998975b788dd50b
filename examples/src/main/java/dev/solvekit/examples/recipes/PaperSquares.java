package dev.solvekit.examples.recipes;

import dev.solvekit.backtracking.problems.Polyomino;
import dev.solvekit.backtracking.problems.TilingPuzzle;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import java.util.List;

/**
 * Each ten lines of {@code sheets} are one 10×10 sheet of '0' and '1'. For each sheet there are
 * five paper squares of each side from 1 to 5, to be laid along its grid so that they cover every
 * '1' exactly once and nothing else. A sheet's score is the fewest squares that do so (0 if it has
 * no '1'), or -1 if that is impossible. Returns the sum of the scores of the one or more sheets.
 */
public final class PaperSquares {
  private PaperSquares() {}

  public static long solve(List<String> sheets) {
    long sum = 0;
    for (int top = 0; top < sheets.size(); top += 10) {
      TilingPuzzle sheet =
          TilingPuzzle.on(CharGrid.copyOf(sheets.subList(top, top + 10)).where("1"));
      for (int side = 1; side <= 5; side++) {
        sheet = sheet.supply(Polyomino.of('#', BitGrid.filled(side, side, true)), 0, 5);
      }
      sum += sheet
          .cost(piece -> 1)
          .search()
          .cheapest()
          .map(laid -> laid.tiles().size())
          .orIfImpossible(-1);
    }
    return sum;
  }
}
