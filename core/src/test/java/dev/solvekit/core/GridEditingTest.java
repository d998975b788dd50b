package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Making grids from what users hold, and new grids from old ones. */
final class GridEditingTest {
  private static final CharGrid LETTERS = CharGrid.parse("abc\ndef");

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Test
  void copyOf_takesRowsAsTheyAre() {
    assertThat(CharGrid.copyOf(new char[][] {{'a', 'b', 'c'}, {'d', 'e', 'f'}})).isEqualTo(LETTERS);
    assertThat(CharGrid.copyOf(List.of("# ", " #")).where(" ")).isEqualTo(BitGrid.parse(".#\n#."));
    assertThat(BitGrid.copyOf(new boolean[][] {{true, false}})).isEqualTo(BitGrid.parse("#."));
  }

  @Test
  void copyOf_badRows_areNamed() {
    assertThat(refusal(() -> CharGrid.copyOf(List.of("ab", "ab", "c"))))
        .isEqualTo("row 2 has 1 cells, but row 0 has 2");
    assertThat(refusal(() -> CharGrid.copyOf(List.of("ab\r", "cd\r"))))
        .isEqualTo("row 0 holds a line break");
    assertThat(refusal(() -> CharGrid.copyOf(List.of("ab", "c\n"))))
        .isEqualTo("row 1 holds a line break");
    assertThat(refusal(() -> CharGrid.copyOf(List.of()))).contains("needs a row");
    assertThat(refusal(() -> BitGrid.copyOf(new boolean[][] {{true}, {}})))
        .startsWith("row 1 has 0");
  }

  @Test
  void digits_areReadOneACell() {
    assertThat(CharGrid.parse("019\n100").digits()).isEqualTo(IntGrid.parse("0 1 9\n1 0 0"));
    assertThat(refusal(() -> CharGrid.parse("01\n1:").digits()))
        .isEqualTo("expected a digit at (1, 1), not ':'");
    assertThat(refusal(() -> CharGrid.parse("/").digits())).contains("'/'");
  }

  @Test
  void parse_unspacedDigits_areNotTakenForOneColumn() {
    for (String digits :
        List.of("0110\n1001", "1001 \r\n0110\r\n", "00", "11111111111\n11111111111")) {
      assertThat(assertThrows(InputFormatException.class, () -> IntGrid.parse(digits)))
          .hasMessageThat()
          .contains("digits()");
    }
    assertThat(IntGrid.parse("10\n20").toArray()).isEqualTo(new int[] {10, 20});
    assertThat(IntGrid.parse("0\n2").columns()).isEqualTo(1);
    assertThat(IntGrid.parse("007\n12").toArray()).isEqualTo(new int[] {7, 12});
    assertThat(IntGrid.parse("01 02\n03 04").columns()).isEqualTo(2);
    assertThat(IntGrid.parse("2147483647").get(0)).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void transforms_moveTheCells() {
    assertThat(LETTERS.rotateClockwise(1).format()).isEqualTo("da\neb\nfc");
    assertThat(LETTERS.rotateClockwise(2).format()).isEqualTo("fed\ncba");
    assertThat(LETTERS.rotateClockwise(-1).format()).isEqualTo("cf\nbe\nad");
    assertThat(LETTERS.rotateClockwise(8)).isEqualTo(LETTERS);
    assertThat(LETTERS.transpose().format()).isEqualTo("ad\nbe\ncf");
    assertThat(LETTERS.flipUpDown().format()).isEqualTo("def\nabc");
    assertThat(LETTERS.flipLeftRight().format()).isEqualTo("cba\nfed");
    assertThat(LETTERS.crop(Bounds.of(1, 1, 1, 2)).format()).isEqualTo("ef");
    assertThat(LETTERS.pad(1, '.').format()).isEqualTo(".....\n.abc.\n.def.\n.....");
    assertThat(LETTERS.shift(Offset.of(1, -1), '.').format()).isEqualTo("...\nbc.");
    assertThat(LETTERS.shift(Offset.of(Integer.MIN_VALUE, 0), '.').format()).isEqualTo("...\n...");
  }

  @Test
  void transforms_badArguments_areRefused() {
    assertThat(refusal(() -> LETTERS.crop(Bounds.of(1, 1, 1, 3)))).contains("not within");
    assertThat(refusal(() -> LETTERS.crop(Bounds.of(-1, 0, 2, 1)))).contains("not within");
    assertThat(refusal(() -> LETTERS.pad(-1, '.'))).isEqualTo("negative margin: -1");
    assertThat(refusal(() -> LETTERS.pad(Integer.MAX_VALUE, '.'))).contains("past the limit");
    assertThat(refusal(() -> Bounds.of(0, 0, 0, 1))).contains("0 x 1");
    assertThat(refusal(() -> Bounds.of(0, Integer.MAX_VALUE, 1, 2))).contains("greatest int");
  }

  @Property
  void transforms_areAlikeForAllGrids(
      @ForAll @IntRange(min = 1, max = 5) int rows,
      @ForAll @IntRange(min = 1, max = 140) int columns,
      @ForAll Random random) {
    CharGrid chars = CharGrid.generate(rows, columns, (row, column) -> '0' + random.nextInt(2));
    IntGrid ints = chars.digits();
    BitGrid bits = chars.where("1");
    Offset offset =
        Offset.of(random.nextInt(-rows, rows + 1), random.nextInt(-columns, columns + 1));
    Bounds part = Bounds.of(rows / 2, columns / 3, rows - rows / 2, (columns + 1) / 2);
    Cell cell = chars.cellAt(random.nextInt(chars.cellCount()));

    assertAlike(chars.rotateClockwise(3), ints.rotateClockwise(3), bits.rotateClockwise(3));
    assertAlike(chars.transpose(), ints.transpose(), bits.transpose());
    assertAlike(chars.flipUpDown(), ints.flipUpDown(), bits.flipUpDown());
    assertAlike(chars.flipLeftRight(), ints.flipLeftRight(), bits.flipLeftRight());
    assertAlike(chars.crop(part), ints.crop(part), bits.crop(part));
    assertAlike(chars.pad(2, '1'), ints.pad(2, 1), bits.pad(2, true));
    assertAlike(chars.shift(offset, '1'), ints.shift(offset, 1), bits.shift(offset, true));
    assertAlike(chars.shift(offset, '0'), ints.shift(offset, 0), bits.shift(offset, false));
    assertAlike(chars.with(cell, '0'), ints.with(cell, 0), bits.with(cell, false));
    assertAlike(chars.with(cell, '1'), ints.with(cell, 1), bits.with(cell, true));
    assertAlike(chars, ints, bits);
  }

  private static void assertAlike(CharGrid chars, IntGrid ints, BitGrid bits) {
    assertThat(ints).isEqualTo(chars.map(symbol -> symbol - '0'));
    assertThat(bits).isEqualTo(ints.map(value -> -value).where(value -> value < 0));
  }

  @Property
  void where_findsAnySymbol(
      @ForAll @IntRange(min = 1, max = 300) int columns, @ForAll Random random) {
    String alphabet =
        "#.?\0\u007F\u0080\u00A3\u00FF\u0123\uD83D\uDE00".substring(0, random.nextInt(2, 12));
    CharGrid grid = CharGrid.generate(
        1, columns, (row, column) -> alphabet.charAt(random.nextInt(alphabet.length())));
    int first = random.nextInt(alphabet.length() - 1);
    String wanted = alphabet.substring(first, first + 2);

    assertThat(grid.where(wanted))
        .isEqualTo(BitGrid.generate(
            1, columns, (row, column) -> wanted.indexOf(grid.get(row, column)) >= 0));
  }

  @Test
  void builders_changeOnlyTheirOwnCopy() {
    BitGrid.Builder bits = BitGrid.filled(1, 2, false).toBuilder().set(Cell.of(0, 1), true);
    IntGrid.Builder ints = IntGrid.parse("1 2").toBuilder().set(Cell.of(0, 1), 7);
    CharGrid.Builder chars = LETTERS.toBuilder().set(Cell.of(1, 0), 'x');
    List<Grid> built = List.of(bits.build(), ints.build(), chars.build());

    assertThat(bits.set(0, 0, true).get(0, 0)).isTrue();
    assertThat(ints.set(0, 0, 5).get(0, 0)).isEqualTo(5);
    assertThat(chars.set(0, 2, 'y').get(0, 2)).isEqualTo('y');
    assertThat(built.toString()).isEqualTo("[.#, 1 7, abc\nxef]");
    assertThat(LETTERS.format()).isEqualTo("abc\ndef");
    assertThat(refusal(() -> chars.set(0, 3, 'z'))).contains("(0, 3) is outside");
  }

  @Test
  void fromWords_takesOnlyTheGridsBits() {
    assertThat(BitGrid.fromWords(1, 3, new long[] {0b110}).format()).isEqualTo(".##");
    assertThat(BitGrid.fromWords(8, 8, new long[] {-1}).count()).isEqualTo(64);
    assertThat(refusal(() -> BitGrid.fromWords(1, 3, new long[] {0b1000}))).contains("1 x 3");
    assertThat(refusal(() -> BitGrid.fromWords(8, 8, new long[2]))).contains("2 words");
  }

  @Test
  void masks_combine() {
    BitGrid one = BitGrid.parse("##..");
    BitGrid other = BitGrid.parse("#.#.");

    assertThat(one.and(other).format()).isEqualTo("#...");
    assertThat(one.andNot(other).format()).isEqualTo(".#..");
    assertThat(one.xor(other).format()).isEqualTo(".##.");
  }

  @Test
  void edgeCells_areThoseThatLackANeighbour() {
    for (int rows = 1; rows <= 4; rows++) {
      for (int columns = 1; columns <= 4; columns++) {
        BitGrid grid = BitGrid.filled(rows, columns, true);
        assertThat(grid.edgeCells())
            .isEqualTo(grid.cells().stream()
                .filter(cell -> grid.neighbours(cell, Offset.ORTHOGONAL).size() < 4)
                .toList());
      }
    }
  }

  @Test
  void neighbours_stayOnTheGrid() {
    assertThat(LETTERS.neighbours(Cell.of(0, 0), Offset.SURROUNDING))
        .containsExactly(Cell.of(0, 1), Cell.of(1, 0), Cell.of(1, 1))
        .inOrder();
    assertThat(refusal(() -> LETTERS.neighbours(Cell.of(2, 0), Offset.ORTHOGONAL)))
        .contains("outside");
  }

  @Test
  void distancesAndTurns() {
    Cell from = Cell.of(1, 5);
    Cell to = Cell.of(4, 1);

    assertThat(from.manhattanDistance(to)).isEqualTo(7);
    assertThat(from.chebyshevDistance(to)).isEqualTo(4);
    assertThat(from.euclideanDistance(to)).isEqualTo(5.0);
    assertThrows(
        ArithmeticException.class, () -> from.manhattanDistance(Cell.of(Integer.MIN_VALUE, 5)));
    assertThat(refusal(() -> Direction.of('Z'))).endsWith("not 'Z'");
    for (Direction heading : Direction.values()) {
      assertThat(Direction.of(heading.format().charAt(0))).isEqualTo(heading);
      Offset step = heading.offset();
      assertThat(heading.clockwise().offset()).isEqualTo(Offset.of(step.columns(), -step.rows()));
      assertThat(heading.clockwise().anticlockwise()).isEqualTo(heading);
    }
  }
}
