package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.backtracking.problems.sudoku.SudokuGrid.Conflict;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.IntGrid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class SudokuGridTest {
  private static final SudokuGrid SMALL = SudokuGrid.parse("1.....2..3.....4");
  private static final String HEX = "0123456789ABCDEF";

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Test
  void parse_framedSpacedOrBare_givesOneGrid() {
    new EqualsTester()
        .addEqualityGroup(
            SMALL,
            SudokuGrid.parse("*--+--*\r\n|1 0|0 0|\r\n|_ _|2 _|\n--+--\n.3|..\n..|.4\n|\n"),
            SudokuGrid.parse("w... ..x. .y.. ...z", "wxyz"),
            SudokuGrid.of(IntGrid.parse("1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4")))
        .addEqualityGroup(SMALL.with(Cell.of(0, 0), 0))
        .addEqualityGroup(SMALL.withLayout(SMALL.layout().withDiagonals()))
        .testEquals();
    assertThat(SMALL.toString()).isEqualTo("1.....2..3.....4");
    assertThat(SMALL.format("abcd")).isEqualTo("a.....b..c.....d");
    assertThat(SMALL.toIntGrid().format()).isEqualTo("1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4");
    assertThat(SMALL.filledCount()).isEqualTo(4);
    assertThat(SMALL.get(Cell.of(1, 2))).isEqualTo(2);
  }

  @Test
  void parse_largeGrid_readsZeroOnlyWhereItIsClear() {
    String rest = ".".repeat(253);
    assertThat(SudokuGrid.parse("0ga" + rest).format()).isEqualTo(".GA" + rest);
    assertThat(SudokuGrid.parse("0F9" + rest, HEX).format()).isEqualTo("1GA" + rest);
    assertThat(SudokuGrid.parse("P" + ".".repeat(624)).get(0, 0)).isEqualTo(25);
    assertThat(SudokuGrid.parse("0".repeat(81)).filledCount()).isEqualTo(0);
    assertThat(refusal(() -> SudokuGrid.parse("0F9" + rest)))
        .isEqualTo("line 1, column 1: '0' could be a blank or a digit, as there is no 'G';"
            + " name the symbols, 123456789ABCDEFG or 0123456789ABCDEF");
  }

  @Test
  void parse_badText_namesThePlaceAndTheCause() {
    String sizes = "expected 81 cells, or those of another square up to 25 x 25, found ";
    assertThat(refusal(() -> SudokuGrid.parse(""))).isEqualTo("line 1, column 1: " + sizes + 0);
    assertThat(refusal(() -> SudokuGrid.parse(".".repeat(80)))).endsWith("81: " + sizes + 80);
    assertThat(refusal(() -> SudokuGrid.parse(".".repeat(676)))).endsWith(sizes + 676);
    assertThat(refusal(() -> SudokuGrid.parse("1.\n.?")))
        .isEqualTo("line 2, column 2: expected a digit or '.', found '?'");
    assertThat(refusal(() -> SudokuGrid.parse("1.\n3.")))
        .isEqualTo("line 2, column 1: expected one of 12 or '.', found '3'");
    assertThat(refusal(() -> SudokuGrid.parse("a..", "ab")))
        .isEqualTo("line 1, column 4: expected 4 cells, found 3");
    assertThat(refusal(() -> SudokuGrid.parse("a... b", "ab")))
        .isEqualTo("line 1, column 6: expected the grid to end after 4 cells, found 'b'");
  }

  @Test
  void grid_badArguments_areRefused() {
    assertThat(refusal(() -> SudokuGrid.parse("....", "aa")))
        .isEqualTo("the symbols must be different letters and numerals, unlike 'a' in 'aa'");
    assertThat(refusal(() -> SMALL.format("abc."))).endsWith("unlike '.' in 'abc.'");
    assertThat(refusal(() -> SMALL.format("abc")))
        .isEqualTo("'abc' is not 4 symbols, one for each digit");
    assertThat(refusal(() -> SudokuGrid.of(IntGrid.parse("1 2"))))
        .isEqualTo("the grid is 1 x 2, not square");
    assertThat(refusal(() -> SudokuGrid.of(IntGrid.parse("1 2\n3 0"))))
        .isEqualTo("the digit at (1, 0) must be from 0 to 2, not 3");
    assertThat(refusal(() -> SMALL.with(Cell.of(0, 1), -1))).endsWith("not -1");
    assertThat(refusal(() -> SMALL.withLayout(SudokuLayout.classic())))
        .isEqualTo("the layout has size 9, but the grid 4");
    for (Cell outside : List.of(Cell.of(-1, 0), Cell.of(0, -1), Cell.of(4, 0), Cell.of(0, 4))) {
      assertThat(refusal(() -> SMALL.get(outside)))
          .isEqualTo("cell " + outside + " is outside the grid of 4 x 4");
    }
  }

  @Test
  void conflicts_listsEachPairOnceWithBothCells() {
    assertThat(SMALL.conflicts()).isEmpty();
    assertThat(SudokuGrid.parse("11.3 ..3. .... 1..2").conflicts())
        .containsExactly(
            new Conflict(Cell.of(0, 0), Cell.of(0, 1), 1),
            new Conflict(Cell.of(0, 0), Cell.of(3, 0), 1),
            new Conflict(Cell.of(0, 3), Cell.of(1, 2), 3))
        .inOrder();
  }

  @Test
  void layout_hasRowsThenColumnsThenBoxesThenExtras() {
    List<List<Cell>> units = SudokuLayout.ofSize(6).withDiagonals().units();
    assertThat(units).hasSize(20);
    assertThat(units.get(1).toString())
        .isEqualTo("[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5)]");
    assertThat(units.get(7).toString())
        .isEqualTo("[(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1)]");
    assertThat(units.get(15).toString())
        .isEqualTo("[(2, 3), (2, 4), (2, 5), (3, 3), (3, 4), (3, 5)]");
    assertThat(units.get(18).toString())
        .isEqualTo("[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]");
    assertThat(units.get(19).toString())
        .isEqualTo("[(0, 5), (1, 4), (2, 3), (3, 2), (4, 1), (5, 0)]");
    assertThat(SudokuLayout.ofSize(7).toString()).isEqualTo("7 x 7 with 14 units");
  }

  @Test
  void layout_sameUnits_areEqualAndRunAlike() {
    SudokuLayout drawn = SudokuLayout.jigsaw(CharGrid.parse(
        "aaabbbccc\n".repeat(3) + "dddeeefff\n".repeat(3) + "ggghhhiii\n".repeat(3)));
    SudokuLayout repeated = drawn.withRegion(drawn.units().get(0));
    new EqualsTester()
        .addEqualityGroup(SudokuLayout.classic(), SudokuLayout.ofSize(9), drawn, repeated)
        .addEqualityGroup(SudokuLayout.ofSize(12), SudokuLayout.boxes(3, 4))
        .addEqualityGroup(SudokuLayout.boxes(4, 3))
        .testEquals();
    assertThat(repeated.index().isClassic()).isTrue();
  }

  @Test
  void layout_badArguments_areRefused() {
    assertThat(refusal(() -> SudokuLayout.ofSize(0)))
        .isEqualTo("the size must be from 1 to 25, not 0");
    assertThat(refusal(() -> SudokuLayout.boxes(65536, 65536))).endsWith("not 4294967296");
    assertThat(refusal(() -> SudokuLayout.boxes(-2, -2))).isEqualTo("a box cannot be -2 x -2");
    assertThat(refusal(() -> SudokuLayout.jigsaw(CharGrid.parse("aa"))))
        .isEqualTo("the regions are 1 x 2, not square");
    assertThat(refusal(() -> SudokuLayout.jigsaw(CharGrid.parse("aa\nab"))))
        .isEqualTo("region 'a' has 3 cells, not 2");
    assertThat(refusal(
            () -> SudokuLayout.jigsaw(CharGrid.parse(("a".repeat(26) + "\n").repeat(26)))))
        .endsWith("not 26");
    assertThat(refusal(() -> SMALL.layout().withRegion(List.of())))
        .isEqualTo("a region must have from 1 to 4 cells, not 0");
    assertThat(refusal(() -> SMALL.layout().withRegion(PlainSudoku.cells(4).subList(0, 5))))
        .endsWith("not 5");
    assertThat(refusal(() -> SMALL.layout().withRegion(List.of(Cell.of(0, 4)))))
        .isEqualTo("cell (0, 4) is outside the grid of 4 x 4");
  }
}
