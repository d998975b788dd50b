package dev.solvekit.cli.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.solvekit.cli.sudoku.Samples.PUZZLE;
import static dev.solvekit.cli.sudoku.Samples.SOLUTION;
import static dev.solvekit.cli.sudoku.Samples.rows;
import static dev.solvekit.cli.sudoku.Samples.spaced;

import dev.solvekit.cli.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SpreadsheetGridsTest {
  private static final String GRID = sheet(PUZZLE);
  private static final String EMPTY_ROW = ",,,,,,,,\n";
  private static final String NO_FIRST_ROW = sheet(".".repeat(9) + SOLUTION.substring(9));
  private static final String NO_LAST_ROW = sheet(SOLUTION.substring(0, 72) + ".".repeat(9));

  private static String sheet(String puzzle) {
    return rows(puzzle, row -> spaced(row, ",").replace(".", ""));
  }

  private static Run solve(String input) {
    return Run.of("sudoku solve", input);
  }

  private static Run solutions(int count) {
    return Run.answering((SOLUTION + "\n").repeat(count));
  }

  @Test
  void solve_emptyRowsAroundGrids_areNoPartOfThem() {
    for (String unit : List.of(
        GRID + EMPTY_ROW,
        EMPTY_ROW + GRID,
        EMPTY_ROW.repeat(2) + GRID + EMPTY_ROW.repeat(40),
        EMPTY_ROW + "Grid 01" + EMPTY_ROW + GRID,
        EMPTY_ROW + PUZZLE + "\n",
        NO_LAST_ROW + EMPTY_ROW + "\n")) {
      assertWithMessage(unit).that(solve(unit.repeat(9))).isEqualTo(solutions(9));
    }
  }

  @Test
  void solve_rowWithoutClues_staysInItsGrid() {
    for (String grid : List.of(NO_FIRST_ROW, NO_LAST_ROW)) {
      assertThat(solve(grid)).isEqualTo(solutions(1));
      assertThat(solve(grid + GRID)).isEqualTo(solutions(2));
      assertThat(solve(grid + "\n" + grid)).isEqualTo(solutions(2));
    }
    assertThat(solve(NO_FIRST_ROW + EMPTY_ROW + GRID)).isEqualTo(solutions(2));
    assertThat(solve(NO_FIRST_ROW.repeat(3))).isEqualTo(solutions(3));
  }

  @Test
  void solve_emptyRowThatCouldBeEither_asksWhich() {
    assertThat(solve(EMPTY_ROW + NO_FIRST_ROW + EMPTY_ROW + GRID))
        .isEqualTo(new Run(
            2,
            "invalid\n" + SOLUTION + "\n",
            "<stdin>:2:1: this empty row could be above the grid or part of it;"
                + " write 0 in a row that has no clues\n"));
    assertThat(solve(EMPTY_ROW + "0" + NO_FIRST_ROW + EMPTY_ROW + GRID)).isEqualTo(solutions(2));
  }

  @Test
  void solve_emptyColumnAfterTheGrid_isNoPartOfIt() {
    for (String sheet : List.of(GRID, EMPTY_ROW + GRID + EMPTY_ROW, NO_FIRST_ROW)) {
      String wider = sheet.replace("\n", ",\n");
      assertWithMessage(wider).that(solve(wider)).isEqualTo(solutions(1));
      assertWithMessage(wider).that(Run.of("sudoku solve --size 9", wider)).isEqualTo(solutions(1));
    }
  }

  @Test
  void solve_largerSheet_keepsItsColumns() {
    String symbols = "123456789ABCDEFG";
    String nineCluesInARow = ".".repeat(7) + Samples.puzzle(symbols).substring(7);
    assertThat(solve(",".repeat(15) + "\n" + sheet(nineCluesInARow)))
        .isEqualTo(Run.answering(Samples.solution(symbols) + "\n"));
  }

  @Test
  void solve_digitsSavedAsDecimals_areDigits() {
    assertThat(solve(GRID.replaceAll("[1-9]", "$0.0"))).isEqualTo(solutions(1));
    assertThat(solve(GRID.replace(',', ';').replaceAll("[1-9]", "$0,0"))).isEqualTo(solutions(1));
  }

  @Test
  void solve_cellWithMoreThanASymbol_namesIt() {
    for (String cell : List.of("NaN", "23", "2.5")) {
      assertThat(solve(GRID.replaceFirst("2", cell) + GRID))
          .isEqualTo(new Run(
              2,
              "invalid\n" + SOLUTION + "\n",
              "<stdin>:1:2: expected one symbol or nothing, found '" + cell + "'\n"));
    }
  }
}
