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
  /** Has no solution, for a reason that plain guessing takes 16,000 nodes to come upon. */
  static final SudokuGrid STUBBORN = SudokuGrid.parse(
      ".61...4............5..8....6.3...8...8.2.9...4...........93.1...............6....");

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

  @Test
  void solve_sparseGridWithAHiddenFault_isRefutedSoon() {
    Budget budget = Budget.unlimited().withMaxNodes(3000);
    assertThat(Sudoku.solve(STUBBORN, budget)).isEqualTo(Outcome.impossible());
    assertThat(Sudoku.search(STUBBORN).threads(Threads.of(2)).count()).isEqualTo(Count.exactly(0));
  }

  /** The first guesses here lead into a large part of the tree that has no solution. */
  @Test
  void solve_sparseGridWithATrap_skipsItAndNoSolution() {
    SudokuGrid puzzle = SudokuGrid.parse(
        "...468.........36.....3..18...9..5.2..4.7......8........2.........5.............4");
    Outcome<SudokuGrid> outcome = Sudoku.solve(puzzle, Budget.unlimited().withMaxNodes(3000));
    assertThat(outcome.work().nodes()).isGreaterThan(2000);
    PlainSudoku.check(puzzle, outcome.orElseThrow());
    assertThat(outcome.orElseThrow().format())
        .isEqualTo(
            "713468259485192367926735418637914582254876931198253746342687195879541623561329874");
    assertThat(Sudoku.search(puzzle).threads(Threads.of(2)).first()).isEqualTo(outcome);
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
