package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Components;
import dev.solvekit.core.Offset;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class JigsawTailTest {
  /** Trades cells of one digit between the boxes of a solution, so the layout has that solution. */
  private static SudokuLayout randomJigsaw(int seed) {
    Random random = new Random(seed);
    SudokuGrid solution = SudokuGenerator.of(SudokuLayout.classic())
        .generate(seed)
        .flatMap(Sudoku::solve)
        .orElseThrow();
    CharGrid regions = CharGrid.generate(9, 9, (row, column) -> 'a' + row / 3 * 3 + column / 3);
    for (int trade = 0; trade < 6000; trade++) {
      Cell one = regions.cellAt(random.nextInt(81));
      Cell other = regions.cellAt(random.nextInt(81));
      if (solution.get(one) == solution.get(other)) {
        CharGrid traded = regions.with(one, regions.get(other)).with(other, regions.get(one));
        regions = isConnected(traded, one) && isConnected(traded, other) ? traded : regions;
      }
    }
    return SudokuLayout.jigsaw(regions);
  }

  private static boolean isConnected(CharGrid regions, Cell cell) {
    return Components.of(regions.where(String.valueOf(regions.get(cell))), Offset.ORTHOGONAL)
            .count()
        == 1;
  }

  @Test
  void emptyJigsaws_areAllSolvedInFewNodes() {
    Budget few = Budget.unlimited().withMaxNodes(20_000);
    for (int seed = 0; seed < 100; seed++) {
      SudokuGrid empty = SudokuGrid.empty(randomJigsaw(seed));
      SudokuGrid solved = Sudoku.solve(empty, few).orElseThrow();
      assertThat(solved.filledCount()).isEqualTo(81);
      assertThat(solved.conflicts()).isEmpty();
      assertThat(Sudoku.hasUniqueSolution(empty, few)).isFalse();
    }
  }
}
