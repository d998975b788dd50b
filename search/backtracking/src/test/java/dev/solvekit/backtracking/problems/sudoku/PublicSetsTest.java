package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.core.Count;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.OutsideData;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PublicSetsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"easy50", "top95", "top1465", "17-clue", "hardest-1106", "hardest-11plus"})
  void solve_properPuzzles_findsTheOneSolution(String set) {
    for (String line : solvedAndChecked(set, 400)) {
      assertWithMessage(line)
          .that(Sudoku.hasUniqueSolution(SudokuGrid.parse(line)))
          .isTrue();
    }
  }

  @Test
  void count_puzzlesWithSeveralSolutions_reachesTheCap() {
    for (String line : solvedAndChecked("multiple-solutions", 400)) {
      assertThat(Sudoku.count(SudokuGrid.parse(line), 2))
          .isEqualTo(Count.atLeast(2, StopReason.CAP));
    }
  }

  @Test
  void solve_sixteenBySixteen() {
    assertThat(solvedAndChecked("16x16", 20).get(0)).hasLength(256);
  }

  private static List<String> solvedAndChecked(String set, int sampleSize) {
    List<String> lines =
        OutsideData.sample(OutsideData.lines("sudoku/" + set + ".txt"), sampleSize);
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      PlainSudoku.checkText(
          line, Sudoku.solve(SudokuGrid.parse(line)).orElseThrow().format());
    }
    return lines;
  }
}
