package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.groupingBy;

import dev.solvekit.backtracking.sudoku.solve.RuleOf45;
import dev.solvekit.backtracking.sudoku.solve.RuleOf45.Sum;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The implied sums only speed a search up, so no answer shows that they are found. */
final class RuleOf45Test {
  private static final SudokuGrid SOLUTION =
      SudokuTwinTest.puzzle(SudokuLayout.classic(), 1, 81, false);

  private static int box(Cell cell) {
    return cell.row() / 3 * 3 + cell.column() / 3;
  }

  private static int total(List<Cell> cells) {
    return cells.stream().mapToInt(SOLUTION::get).sum();
  }

  /** Returns what the cages imply, after checking that each sum is true, short and new. */
  private static List<Sum> implied(Function<Cell, ?> cageOf) {
    List<Sum> cages = PlainSudoku.cells(9).stream().collect(groupingBy(cageOf)).values().stream()
        .map(cells -> new Sum(cells, List.of(), total(cells)))
        .toList();
    List<Sum> sums = RuleOf45.impliedBy(cages);
    for (Sum sum : sums) {
      assertThat(total(sum.added()) - total(sum.subtracted())).isEqualTo(sum.total());
      assertThat(sum.cells().size()).isAtMost(6);
    }
    assertThat(Stream.concat(cages.stream(), sums.stream())
            .map(sum -> Set.copyOf(sum.cells()))
            .toList())
        .containsNoDuplicates();
    return sums;
  }

  private static Sum sumOf(Cell... cells) {
    return new Sum(List.of(cells), List.of(), total(List.of(cells)));
  }

  @Test
  void cellCagedWithAnotherUnit_isKnown() {
    for (int unit = 0; unit < 9; unit++) {
      int next = (unit + 1) % 9;
      Cell inRow = Cell.of(unit, 4);
      Cell inColumn = Cell.of(4, unit);
      Cell inBox = Cell.of(unit / 3 * 3, unit % 3 * 3);
      assertThat(implied(cell -> cell.equals(inRow) ? next : cell.row())).contains(sumOf(inRow));
      assertThat(implied(cell -> cell.equals(inColumn) ? next : cell.column()))
          .contains(sumOf(inColumn));
      assertThat(implied(cell -> cell.equals(inBox) ? next : box(cell))).contains(sumOf(inBox));
    }
  }

  @Test
  void cellsThatSwapCages_haveAKnownDifference() {
    Cell upper = Cell.of(0, 0);
    Cell lower = Cell.of(1, 8);
    List<Sum> sums = implied(cell -> cell.equals(upper) ? 1 : cell.equals(lower) ? 0 : cell.row());
    assertThat(sums)
        .contains(
            new Sum(List.of(upper), List.of(lower), SOLUTION.get(upper) - SOLUTION.get(lower)));
  }

  @Test
  void cellThatSticksOutOfFourBoxes_isKnown() {
    // No row, column, box or pair of boxes holds a whole cage of the upper left block.
    CharGrid cages = CharGrid.parse("""
        abababcde
        babababde
        abababcde
        bababacde
        abababcde
        bababacde
        cdecdecde
        decdecdec
        ecdecdecd
        """);
    assertThat(implied(cages::get)).contains(sumOf(Cell.of(1, 6)));
  }
}
