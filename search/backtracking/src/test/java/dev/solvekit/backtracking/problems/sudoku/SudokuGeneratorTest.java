package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.backtracking.problems.sudoku.SudokuGenerator.Symmetry;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.OutsideData;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class SudokuGeneratorTest {
  private static final SudokuGenerator CLASSIC = SudokuGenerator.of(SudokuLayout.classic());

  @ParameterizedTest
  @EnumSource
  void generate_atAGrade_isUniqueMinimalAndOfThatGrade(Grade grade) {
    for (long seed = 0; seed < 3; seed++) {
      SudokuGrid puzzle = CLASSIC.grade(grade).generate(seed).orElseThrow();
      assertThat(PlainSudoku.solutions(puzzle, 2)).hasSize(1);
      assertThat(new PlainMarks(puzzle).grade()).isEqualTo(grade);
      for (Cell cell : PlainSudoku.cells(9)) {
        assertThat(Sudoku.hasUniqueSolution(puzzle.with(cell, 0))).isEqualTo(puzzle.get(cell) == 0);
      }
    }
  }

  /** The second column lists the images of the cell in row 0 and column 1. */
  @ParameterizedTest
  @CsvSource({
    "NONE, 01",
    "HALF_TURN, 01 87",
    "QUARTER_TURN, 01 18 70 87",
    "MIRROR, 01 07",
    "BOTH_MIRRORS, 01 07 81 87",
    "DIAGONAL, 01 10",
    "BOTH_DIAGONALS, 01 10 78 87",
    "FULL, 01 07 10 18 70 78 81 87"
  })
  void generate_withASymmetry_keepsOrRemovesWholeOrbits(Symmetry symmetry, String images) {
    Set<String> orbit = new TreeSet<>();
    symmetry.orbit(Cell.of(0, 1), 9).forEach(cell -> orbit.add(cell.row() + "" + cell.column()));
    assertThat(String.join(" ", orbit)).isEqualTo(images);

    SudokuGrid puzzle = CLASSIC.symmetry(symmetry).generate(7).orElseThrow();
    for (Cell cell : PlainSudoku.cells(9)) {
      SudokuGrid thinner = puzzle;
      for (Cell image : symmetry.orbit(cell, 9).toList()) {
        assertThat(puzzle.get(image) == 0).isEqualTo(puzzle.get(cell) == 0);
        thinner = thinner.with(image, 0);
      }
      assertThat(Sudoku.hasUniqueSolution(thinner)).isEqualTo(puzzle.get(cell) == 0);
    }
  }

  @Test
  void generate_dependsOnTheSeedAlone() {
    List<SudokuGrid> puzzles = LongStream.range(0, 20)
        .mapToObj(seed -> CLASSIC.generate(seed).orElseThrow())
        .toList();
    assertThat(CLASSIC.generate(5).orElseThrow()).isEqualTo(puzzles.get(5));
    assertThat(puzzles.stream().map(Sudoku::solve).toList()).containsNoDuplicates();
    assertThat(puzzles.stream().map(puzzle -> puzzle.get(0, 0) == 0).distinct()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"12, EASY", "12, MEDIUM", "12, HARD", "16, HARD", "25, EASY", "25, MEDIUM", "25, HARD"
  })
  void generate_largeGrid_isUniqueAndOfItsGrade(int size, Grade grade) {
    if (size > 16) {
      OutsideData.assumeExhaustive();
    }
    SudokuGrid puzzle =
        SudokuGenerator.of(SudokuLayout.ofSize(size)).grade(grade).generate(1).orElseThrow();
    assertThat(Sudoku.hasUniqueSolution(puzzle)).isTrue();
    assertThat(Sudoku.grade(puzzle)).isEqualTo(Outcome.solved(grade));
    assertThat(puzzle.filledCount()).isLessThan(size * size / 2);
  }

  @Test
  void generate_largeGridAskedToBeMinimal_is() {
    SudokuGrid puzzle =
        SudokuGenerator.of(SudokuLayout.ofSize(12)).minimal(true).generate(1).orElseThrow();
    for (Cell cell : PlainSudoku.cells(12)) {
      assertThat(Sudoku.hasUniqueSolution(puzzle.with(cell, 0))).isEqualTo(puzzle.get(cell) == 0);
    }
  }

  @Test
  void generate_whatDoesNotExist_ends() {
    assertThat(SudokuGenerator.of(SudokuLayout.ofSize(2).withDiagonals()).generate(1))
        .isEqualTo(Outcome.impossible());
    assertThat(SudokuGenerator.of(SudokuLayout.ofSize(2)).grade(Grade.HARD).generate(1))
        .isEqualTo(Outcome.stopped(StopReason.CAP));
  }

  @Test
  void generate_largeHardGrid_tellsTheBudgetFromItsOwnPatience() {
    SudokuGenerator hard = SudokuGenerator.of(SudokuLayout.ofSize(12)).grade(Grade.HARD);
    Outcome<SudokuGrid> whole = hard.generate(1);
    long nodes = whole.work().nodes();
    assertThat(hard.generate(1, Budget.unlimited().withMaxNodes(nodes))).isEqualTo(whole);
    assertThat(hard.generate(1, Budget.unlimited().withMaxNodes(nodes / 2)))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
  }
}
