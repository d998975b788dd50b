package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CellTest {
  @Property
  void parse_readsWhatFormatWrites(@ForAll int row, @ForAll int column) {
    assertThat(Cell.parse(Cell.of(row, column).toString())).isEqualTo(new Cell(row, column));
    assertThat(Offset.parse(Offset.of(row, column).toString())).isEqualTo(new Offset(row, column));
  }

  @Test
  void parse_pastedSpaces_areSkipped() {
    assertThat(Cell.parse("\uFEFF (\u00A0+3,\t-4\u200B)\r\n")).isEqualTo(Cell.of(3, -4));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
          3, 4             | line 1, column 1: expected '(', found '3'
          (3 4)            | line 1, column 4: expected ',', found '4'
          (3, - 4)         | line 1, column 6: expected a column, found a space
          (3, 4            | line 1, column 6: expected ')', found the end of the text
          (3, 4) x         | line 1, column 8: expected the end of the text, found 'x'
          (/, 4)           | line 1, column 2: expected a row, found '/'
          (9:, 4)          | line 1, column 3: expected ',', found ':'
          (2147483648, 4)  | line 1, column 2: expected a row that fits 32 bits, found a larger one
          """)
  void parse_badText_namesThePlace(String text, String message) {
    assertThat(assertThrows(InputFormatException.class, () -> Cell.parse(text)))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @Test
  void plusAndMinus_undoEachOther() {
    assertThat(Cell.of(5, 7).plus(Offset.of(-1, 2))).isEqualTo(Cell.of(4, 9));
    assertThat(Cell.of(4, 9).minus(Cell.of(5, 7))).isEqualTo(Offset.of(-1, 2));
    assertThat(Offset.of(-1, 2).opposite()).isEqualTo(Offset.of(1, -2));
  }

  @Test
  void plus_pastTheIntegers_doesNotWrap() {
    assertThrows(
        ArithmeticException.class, () -> Cell.of(Integer.MAX_VALUE, 0).plus(Direction.DOWN));
  }

  @Test
  void compareTo_isReadingOrder() {
    assertThat(List.of(Cell.of(0, 1), Cell.of(0, 9), Cell.of(1, 0))).isInStrictOrder();
    assertThat(Offset.SURROUNDING.stream().map(Cell.of(1, 1)::plus).toList()).isInStrictOrder();
    assertThat(Offset.SURROUNDING).containsAtLeastElementsIn(Offset.ORTHOGONAL).inOrder();
  }

  @Test
  void directions_leadWhereTheirNamesSay() {
    assertThat(Stream.of("U", "D", " L", "R ").map(Direction::parse).map(Cell.of(5, 5)::plus))
        .containsExactly(Cell.of(4, 5), Cell.of(6, 5), Cell.of(5, 4), Cell.of(5, 6))
        .inOrder();
    for (Direction direction : Direction.values()) {
      assertThat(direction.opposite().offset()).isEqualTo(direction.offset().opposite());
      assertThat(Direction.parse(direction.format())).isEqualTo(direction);
    }
    assertThrows(InputFormatException.class, () -> Direction.parse("UP"));
    assertThrows(InputFormatException.class, () -> Direction.parse(""));
  }

  @Test
  void hashCode_tellsNearbyCellsAndPairsOfThemApart() {
    assertThat(codes(i -> Cell.of(i / 1000, i % 1000))).isGreaterThan(999_000);
    assertThat(codes(i -> Offset.of(i / 1000 - 500, i % 1000 - 500))).isGreaterThan(999_000);
    assertThat(
            codes(i -> List.of(Cell.of(i % 100, i / 100 % 10), Cell.of(i / 10_000, i / 1000 % 10))))
        .isGreaterThan(990_000);
  }

  private static long codes(IntFunction<Object> nth) {
    return IntStream.range(0, 1_000_000)
        .map(i -> nth.apply(i).hashCode())
        .distinct()
        .count();
  }
}
