package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SudokuTest {
  private static final SudokuGrid EMPTY = SudokuGrid.empty(SudokuLayout.classic());
  private static final Budget QUICK = Budget.unlimited().withMaxNodes(200);

  @Test
  void count_emptyFourByFour() {
    assertThat(Sudoku.count(SudokuGrid.empty(SudokuLayout.ofSize(4)), 1000))
        .isEqualTo(Count.exactly(288));
    assertThat(Sudoku.count(SudokuGrid.empty(SudokuLayout.ofSize(4).withDiagonals()), 1000))
        .isEqualTo(Count.exactly(48));
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 9})
  void solve_duplicateCluesInAnEmptyGrid_isImpossibleAtOnce(int size) {
    SudokuLayout layout = SudokuLayout.ofSize(size);
    for (Cell first : PlainSudoku.cells(size)) {
      for (Cell second : PlainSudoku.peersOf(layout, first)) {
        int digit = 1 + (first.row() + second.column()) % size;
        SudokuGrid clash = SudokuGrid.empty(layout).with(first, digit).with(second, digit);
        assertThat(Sudoku.solve(clash, Budget.unlimited().withMaxNodes(1)))
            .isEqualTo(Outcome.impossible());
      }
    }
  }

  @Test
  void count_sparseGridWithVeryManySolutions_stopsAtTheCap() {
    SudokuGrid sparse = EMPTY.with(Cell.of(4, 4), 5).with(Cell.of(8, 0), 1);
    PlainSudoku.check(sparse, Sudoku.solve(sparse, QUICK).orElseThrow());
    assertThat(Sudoku.hasUniqueSolution(sparse, QUICK)).isFalse();
    assertThat(Sudoku.count(sparse, 50_000)).isEqualTo(Count.atLeast(50_000, StopReason.CAP));
  }

  /** In the middle box 1, 2 and 3 share two cells, which only looking at all three shows. */
  @Test
  void solve_sparseGridWithNoSolution_endsSoon() {
    String text = """
        ...1..... ...2..... ...3.....
        ......... ......... 123......
        ......... ......... .........""";
    SudokuGrid across = SudokuGrid.parse(text).with(Cell.of(3, 4), 4).with(Cell.of(4, 4), 5);
    SudokuGrid down = SudokuGrid.parse(text).with(Cell.of(3, 4), 4).with(Cell.of(3, 5), 5);
    SudokuGrid low = SudokuGrid.parse(
        "123...... ....4.... ....5.... ...1..... ...2..... ...3....." + ".".repeat(27));
    SudokuGrid bottom = SudokuGrid.parse(new StringBuilder(low.format()).reverse());
    for (SudokuGrid grid : List.of(across, down, low, bottom)) {
      assertThat(grid.conflicts()).isEmpty();
      assertThat(Sudoku.solve(grid, QUICK)).isEqualTo(Outcome.impossible());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 12, 16, 20, 25})
  void solve_emptyGrid_fillsIt(int size) {
    SudokuGrid empty = SudokuGrid.empty(SudokuLayout.ofSize(size));
    SudokuGrid full = Sudoku.solve(empty).orElseThrow();
    PlainSudoku.check(empty, full);
    assertThat(Sudoku.count(full, 2)).isEqualTo(Count.exactly(1));
  }

  /** A weaker rule or a worse guess still finds every answer, so only the nodes can show it. */
  @Test
  void count_hardPuzzles_takesFewGuesses() {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.classic());
    List<SudokuGrid> puzzles = LongStream.range(0, 100)
        .mapToObj(seed -> generator.generate(seed).orElseThrow())
        .toList();
    assertThat(Sudoku.countEach(puzzles, 2, Threads.one()).get(0).work().nodes())
        .isAtMost(390);
    assertThat(Sudoku.solveEach(puzzles, Threads.of(2)))
        .isEqualTo(puzzles.stream().map(Sudoku::solve).toList());
    for (SudokuGrid puzzle : puzzles) {
      if (Sudoku.grade(puzzle).orElseThrow() == Grade.EASY) {
        assertThat(Sudoku.count(puzzle, 2).work().nodes()).isEqualTo(1);
      }
    }
  }

  @Test
  void countEach_appliesTheCapToEachPuzzle() {
    SudokuGrid clash = EMPTY.with(Cell.of(0, 0), 1).with(Cell.of(0, 8), 1);
    assertThat(Sudoku.countEach(List.of(EMPTY, clash), 3, Threads.of(2)))
        .containsExactly(Count.atLeast(3, StopReason.CAP), Count.exactly(0))
        .inOrder();
  }

  @Test
  void hasUniqueSolution_outOfBudget_throws() {
    assertThrows(
        StoppedException.class,
        () -> Sudoku.hasUniqueSolution(EMPTY, Budget.unlimited().withMaxNodes(3)));
  }
}
