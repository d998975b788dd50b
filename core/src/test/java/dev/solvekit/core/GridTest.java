package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class GridTest {
  private static final IntGrid NUMBERS = IntGrid.parse("9 8 7\n6 5 -4");
  private static final CharGrid LEVEL = CharGrid.parse("#R.\n.O#");

  private static void assertRefused(Executable call, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @Property
  void grids_keepTheirCellsThroughText(
      @ForAll @IntRange(min = 1, max = 12) int rows,
      @ForAll @IntRange(min = 1, max = 12) int columns,
      @ForAll Random random) {
    int[] values = random.ints((long) rows * columns).toArray();
    IntGrid grid = IntGrid.parse(IntGrid.copyOf(rows, columns, values).toString());
    BitGrid negative = BitGrid.parse(grid.where(value -> value < 0).toString());
    CharGrid drawn = CharGrid.parse(negative.format());
    long[] words = negative.toWords();

    assertThat(grid.toArray()).isEqualTo(values);
    assertThat(words).hasLength((values.length + 63) / 64);
    for (int index = 0; index < values.length; index++) {
      Cell cell = Cell.of(index / columns, index % columns);
      assertThat(grid.cellAt(index)).isEqualTo(cell);
      assertThat(grid.get(cell)).isEqualTo(grid.get(index));
      assertThat(negative.get(cell)).isEqualTo(values[index] < 0);
      assertThat(negative.complement().get(index)).isEqualTo(values[index] >= 0);
      assertThat((words[index / 64] >>> (index % 64)) & 1).isEqualTo(values[index] >>> 31);
      assertThat(drawn.get(cell)).isEqualTo(drawn.get(index));
    }
    assertThat(negative.cells()).isEqualTo(drawn.cellsOf('#'));
    assertThat(negative.cells()).hasSize(negative.count());
    assertThat(drawn.where("#x")).isEqualTo(negative);
  }

  @Test
  void or_joinsMasksOfOneSize() {
    BitGrid mask = BitGrid.parse("##..");

    assertThat(mask.or(BitGrid.parse("#.#."))).isEqualTo(BitGrid.parse("###."));
    for (String other : new String[] {"#...\n....", "#.."}) {
      assertThat(assertThrows(IllegalArgumentException.class, () -> mask.or(BitGrid.parse(other))))
          .hasMessageThat()
          .startsWith("expected a grid of 1 x 4, not ");
    }
  }

  @Test
  void parse_textAsPeopleTypeIt_isTheSameGrid() {
    assertThat(IntGrid.parse("\uFEFF\r\n 9\t8\u00A07 \r\r6  5 -4\n\n")).isEqualTo(NUMBERS);
    assertThat(CharGrid.parse("# R .\r\n\r\n. O #\r\n").toString()).isEqualTo("#R.\n.O#");
  }

  @Test
  void parse_badText_namesThePlace() {
    assertRefused(
        () -> IntGrid.parse(" \n"),
        "line 2, column 1: expected a row of cells, found the end of the text");
    assertRefused(
        () -> IntGrid.parse("1 2\r\n3\r\n4 5"),
        "line 2, column 2: expected 2 cells in this row, as in the first, found the end of the line");
    assertRefused(
        () -> CharGrid.parse("ab\rcde"),
        "line 2, column 3: expected the row to end after 2 cells, as the first does, found 'e'");
    assertRefused(
        () -> IntGrid.parse("1-2"),
        "line 1, column 2: expected a space or the end of the line, found '-'");
    assertRefused(() -> BitGrid.parse("#o"), "line 1, column 2: expected '#' or '.', found 'o'");
    assertRefused(
        () -> CharGrid.parse("a\0"),
        "line 1, column 2: expected a visible symbol of one char, found U+0000");
  }

  @Test
  void factories_badShape_areRefused() {
    assertRefused(
        () -> IntGrid.copyOf(new int[][] {{1, 2}, {3}}), "row 1 has 1 cells, but row 0 has 2");
    assertRefused(() -> IntGrid.copyOf(new int[0][]), "a grid needs a row and a column, not 0 x 0");
    assertRefused(() -> IntGrid.copyOf(2, 2, new int[3]), "3 values do not fill a grid of 2 x 2");
    assertRefused(() -> Grid.checkSize(1, 0), "a grid needs a row and a column, not 1 x 0");
    assertRefused(
        () -> Grid.checkSize(1L << 32, 1L << 32),
        "a grid of 4294967296 x 4294967296 is past the limit of 1073741824 cells");
    assertThat(Grid.checkSize(1 << 15, 1 << 15)).isEqualTo(1 << 30);
  }

  @Test
  void get_outside_namesTheCell() {
    assertRefused(() -> NUMBERS.get(0, 3), "cell (0, 3) is outside the grid of 2 x 3");
    assertRefused(() -> LEVEL.get(2, 0), "cell (2, 0) is outside the grid of 2 x 3");
    assertRefused(() -> NUMBERS.get(6), "index 6 is outside the grid of 2 x 3");
    assertRefused(() -> LEVEL.where("#").get(-1), "index -1 is outside the grid of 2 x 3");
    assertThat(NUMBERS.contains(Cell.of(1, -1))).isFalse();
    assertThat(NUMBERS.contains(Cell.of(-1, 1))).isFalse();
    assertThat(NUMBERS.contains(Cell.of(1, 2))).isTrue();
  }

  @Test
  void cellOf_wantsExactlyOne() {
    assertThat(LEVEL.cellOf('O')).isEqualTo(Cell.of(1, 1));
    assertRefused(() -> LEVEL.cellOf('B'), "the grid has no 'B'");
    assertRefused(() -> LEVEL.cellOf('#'), "the grid has '#' at both (0, 0) and (1, 2)");
  }

  @Test
  void arrays_areCopiedInAndOut() {
    int[] values = {1, 2};
    IntGrid grid = IntGrid.copyOf(1, 2, values);
    values[0] = 7;
    grid.toArray()[1] = 7;
    assertThat(grid.format()).isEqualTo("1 2");
  }

  @Test
  void equals_needsTheSameShapeAndCells() {
    new EqualsTester()
        .addEqualityGroup(NUMBERS, IntGrid.copyOf(new int[][] {{9, 8, 7}, {6, 5, -4}}))
        .addEqualityGroup(IntGrid.parse("9 8\n7 6\n5 -4"))
        .addEqualityGroup(IntGrid.parse("9 8\n7 6\n5 4"))
        .addEqualityGroup(LEVEL, CharGrid.parse("#R.\n.O#\n"))
        .addEqualityGroup(CharGrid.parse("#R..O#"))
        .addEqualityGroup(CharGrid.parse("#B..O#"))
        .addEqualityGroup(BitGrid.parse("#."), BitGrid.parse("# ."))
        .addEqualityGroup(BitGrid.parse("##"))
        .addEqualityGroup(BitGrid.parse("#.."))
        .addEqualityGroup(BitGrid.parse("#.\n.."))
        .testEquals();
  }

  @Test
  void parse_spacesMeantAsCells_areRefused() {
    for (String level : List.of("#@ #\n# $#", "#####\n#@ $#\n#####")) {
      assertThat(assertThrows(InputFormatException.class, () -> CharGrid.parse(level)))
          .hasMessageThat()
          .startsWith(
              "line 2, column 1: this row does not line up with those above; a space is no");
    }
  }

  @Test
  void parse_spacesBetweenAllCellsOrLikeGroups_areSkipped() {
    assertThat(CharGrid.parse("ab cd\ne f g h\nijkl\n mn  op ").format())
        .isEqualTo("abcd\nefgh\nijkl\nmnop");
  }
}
