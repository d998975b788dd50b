package dev.solvekit.geometry;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Cell;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.IntGrid;
import dev.solvekit.geometry.Region.Corner;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class RegionTest {
  private static final Cell ORIGIN = Cell.of(0, 0);
  private static final int EDGE = (1 << 30) - 1;
  private static final int MAX = Integer.MAX_VALUE;
  private static final int MIN = Integer.MIN_VALUE;

  @Provide
  Arbitrary<Shape> shapes() {
    return Shape.any();
  }

  @Property
  void cellsAreaAndContains_matchTheDefinition(@ForAll("shapes") Shape shape) {
    List<Cell> cells = shape.cells();
    Region region = shape.region();
    assertThat(region.cells().toList()).isEqualTo(cells);
    assertThat(region.area()).isEqualTo(cells.size());
    assertThat(new Shape(region, (r, c) -> region.contains(Cell.of(r, c))).cells())
        .isEqualTo(cells);
  }

  @Property
  void equals_meansTheSameCells(@ForAll("shapes") Shape a, @ForAll("shapes") Shape b) {
    Shape both = a.and(b);
    boolean isSame = both.cells().equals(a.cells());
    assertThat(both.region().equals(a.region())).isEqualTo(isSame);
    assertThat(both.region().format().equals(a.region().format())).isEqualTo(isSame);
  }

  @Property
  void format_roundTrips(@ForAll("shapes") Shape shape) {
    assertThat(Region.parse(shape.region().format()).cells().toList()).isEqualTo(shape.cells());
  }

  @Test
  void equals_ignoresHowARegionWasMade() {
    new EqualsTester()
        .addEqualityGroup(
            Region.diamond(ORIGIN, 0),
            Region.rectangle(ORIGIN, 1, 1),
            Region.rightTriangle(ORIGIN, Corner.TOP_RIGHT, 1))
        .addEqualityGroup(Region.diamond(Cell.of(2, 0), 2), Region.tiltedRectangle(ORIGIN, 2, 2))
        .addEqualityGroup(
            Region.rectangle(ORIGIN, 0, 5),
            Region.all().withinDiagonals(0, 0).withinAntidiagonals(1, 1))
        .addEqualityGroup(Region.of(IntGrid.parse("1 2 3\n4 5 6")), Region.rectangle(ORIGIN, 2, 3))
        .testEquals();
    assertThat(Region.diamond(ORIGIN, 1).hashCode()).isNotEqualTo(Region.all().hashCode());
  }

  @Test
  void format_givesTheNarrowestRanges() {
    assertThat(Region.parse(" diagonals -1 .. 1,rows 0..9\r\n").toString())
        .isEqualTo("rows 0..9, columns -1..10, diagonals -1..1, antidiagonals -1..19");
  }

  @Test
  void parse_badText_namesThePlace() {
    assertParseError(
        "",
        "line 1, column 1: expected rows, columns, diagonals or antidiagonals,"
            + " found the end of the text");
    assertParseError(
        "rows 1..2, cols 3..4",
        "line 1, column 12: expected rows, columns,"
            + " diagonals or antidiagonals, found another word");
    assertParseError("rows 1.2", "line 1, column 8: expected '.', found '2'");
    assertParseError("rows 1..x", "line 1, column 9: expected the end of the range, found 'x'");
    assertParseError("rows 1..2;", "line 1, column 10: expected the end of the text, found ';'");
  }

  private static void assertParseError(String text, String message) {
    assertThat(assertThrows(InputFormatException.class, () -> Region.parse(text)))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @Test
  void extremeArguments_areClippedAndNeverWrap() {
    assertThat(Region.all().area()).isEqualTo((long) MAX * MAX);
    assertThat(Region.parse(Region.all().format())).isEqualTo(Region.all());
    assertThat(Region.diamond(ORIGIN, MAX)).isEqualTo(Region.all());
    assertThat(Region.diamond(ORIGIN, EDGE).area()).isEqualTo(2L * EDGE * (EDGE + 1L) + 1);
    assertThat(Region.rectangle(Cell.of(5, 5), MAX, MAX).area())
        .isEqualTo((EDGE - 4L) * (EDGE - 4L));
    assertThat(Region.rectangle(Cell.of(MIN, MIN), 0, 0).area()).isEqualTo(0);
    assertThat(Region.tiltedRectangle(Cell.of(MAX, MIN), MAX, MAX).area()).isEqualTo(0);
    assertThat(Region.rightTriangle(Cell.of(EDGE, EDGE), Corner.TOP_LEFT, MAX)
            .cells()
            .toList())
        .containsExactly(Cell.of(EDGE, EDGE));
    assertThat(Region.all().contains(MAX, MAX)).isFalse();
    assertThat(Region.all().cells().limit(2).toList())
        .containsExactly(Cell.of(-EDGE, -EDGE), Cell.of(-EDGE, 1 - EDGE));
  }

  @Test
  void negativeLength_isRefused() {
    assertRefused("negative rows: -1", () -> Region.rectangle(ORIGIN, -1, 1));
    assertRefused("negative columns: -2", () -> Region.rectangle(ORIGIN, 1, -2));
    assertRefused("negative left length: -1", () -> Region.tiltedRectangle(ORIGIN, -1, 1));
    assertRefused("negative right length: -1", () -> Region.tiltedRectangle(ORIGIN, 1, -1));
    assertRefused("negative radius: -1", () -> Region.diamond(ORIGIN, -1));
    assertRefused("negative leg: -1", () -> Region.rightTriangle(ORIGIN, Corner.TOP_LEFT, -1));
  }

  static void assertRefused(String message, Executable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .isEqualTo(message);
  }
}
