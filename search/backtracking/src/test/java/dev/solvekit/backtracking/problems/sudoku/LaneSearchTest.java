package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.backtracking.sudoku.bitboard.LaneSearch;
import dev.solvekit.backtracking.sudoku.bitboard.LaneSearch.Tally;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engine solves whatever the lanes leave, so no batch's answer shows that they work. */
final class LaneSearchTest {
  private static byte[] digits(SudokuGrid grid) {
    byte[] digits = new byte[81];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) grid.get(KillerSudoku.cellAt(cell));
    }
    return digits;
  }

  @ParameterizedTest
  @CsvSource({"3, 1", "400, 1", "400, 2"})
  void run_talliesEachPuzzleThatHasCells(int length, int threads) {
    List<SudokuGrid> puzzles = IntStream.range(0, length)
        .mapToObj(seed -> SudokuTwinTest.puzzle(SudokuLayout.classic(), seed, 36, seed % 5 == 0))
        .toList();
    int skipped = 1;
    List<byte[]> cells = IntStream.range(0, length)
        .mapToObj(i -> i == skipped ? new byte[0] : digits(puzzles.get(i)))
        .toList();
    Tally[] tallies = new Tally[length];
    LaneSearch.run(cells, 2, false, tallies, Threads.of(threads), Meter.start(Budget.unlimited()));

    for (int i = 0; i < length; i++) {
      assertThat(tallies[i])
          .isEqualTo(
              i == skipped
                  ? null
                  : new Tally(PlainSudoku.solutions(puzzles.get(i), 2).size(), null));
    }
  }
}
