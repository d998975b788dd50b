package dev.solvekit.simulation.permutation;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;

import dev.solvekit.core.CharGrid;
import dev.solvekit.core.IntGrid;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class GridPermutationTest {
  private static final CharGrid LETTERS = CharGrid.parse("abcd\nefgh\nijkl");

  private static void assertMakes(UnaryOperator<GridPermutation.Builder> moves, String rows) {
    GridPermutation permutation = moves.apply(GridPermutation.builder(3, 4)).build();
    CharGrid expected = CharGrid.parse(rows.replace('/', '\n'));
    assertThat(permutation.apply(LETTERS)).isEqualTo(expected);
    assertThat(permutation.apply(LETTERS.where("afl"))).isEqualTo(expected.where("afl"));
  }

  @Test
  void eachMove_goesTheWayThatItSays() {
    assertMakes(moves -> moves.shiftRow(1, 5), "abcd/hefg/ijkl");
    assertMakes(moves -> moves.shiftColumn(3, -1), "abch/efgl/ijkd");
    assertMakes(moves -> moves.turnRing(0, 0, 3, 4, 1), "eabc/ifgd/jklh");
    assertMakes(moves -> moves.turnRing(1, 2, 2, 2, -1), "abcd/efhl/ijgk");
    assertMakes(moves -> moves.rotateSquare(0, 1, 3, 1), "ajfb/ekgc/ilhd");
    assertMakes(moves -> moves.shiftColumn(0, 1).shiftRow(0, 1), "dibc/afgh/ejkl");
  }

  @Property(tries = 50)
  void rotateSquare_turnsEveryRing(@ForAll @IntRange(min = 1, max = 7) int side) {
    IntGrid start = IntGrid.generate(side, side, (row, column) -> side * row + column);
    assertThat(GridPermutation.builder(side, side)
            .rotateSquare(0, 0, side, 1)
            .build()
            .apply(start))
        .isEqualTo(
            IntGrid.generate(side, side, (row, column) -> start.get(side - 1 - column, row)));
  }

  @Property(tries = 50)
  void powersAndProducts_areRepeatedApplication(
      @ForAll @IntRange(max = 40) int times, @ForAll long steps) {
    GridPermutation ring =
        GridPermutation.builder(4, 5).turnRing(1, 0, 3, 4, steps).build();
    GridPermutation row = GridPermutation.builder(4, 5).shiftRow(1, 2).build();
    assertThat(GridPermutation.builder(4, 5).turnRing(1, 0, 3, 4, 1).build().power(steps))
        .isEqualTo(ring);
    IntGrid start = IntGrid.generate(4, 5, (line, column) -> 5 * line + column);
    IntGrid grid = start;
    for (int i = 0; i < times; i++) {
      grid = row.apply(ring.apply(grid));
    }
    GridPermutation all = ring.then(row).power(times);
    assertThat(all.apply(start)).isEqualTo(grid);
    assertThat(all.inverse().apply(grid)).isEqualTo(start);
    assertThat(grid.get(all.toPermutation().imageOf(7))).isEqualTo(7);
    assertThat(GridPermutation.of(4, 5, all.toPermutation())).isEqualTo(all);
  }

  @Test
  void badArguments_areRefusedByName() {
    GridPermutation.Builder moves = GridPermutation.builder(2, 2);
    assertRefused(
        () -> moves.turnRing(1, 0, 2, 2, 1),
        "2 x 2 cells at (1, 0) are not within a grid of 2 x 2");
    assertRefused(
        () -> moves.shiftRow(2, 1), "1 x 2 cells at (2, 0) are not within a grid of 2 x 2");
    assertRefused(
        () -> moves.shiftColumn(2, 1), "2 x 1 cells at (0, 2) are not within a grid of 2 x 2");
    assertRefused(
        () -> moves.rotateSquare(2, 0, 1, 1),
        "1 x 1 cells at (2, 0) are not within a grid of 2 x 2");
    assertRefused(() -> moves.turnRing(0, 0, 1, 2, 1), "a ring is at least 2 x 2, not 1 x 2");
    assertRefused(() -> moves.build().apply(LETTERS), "expected a grid of 2 x 2, not 3 x 4");
    assertRefused(
        () -> GridPermutation.of(1, 2, Permutation.parse("(0 2)")),
        "cell 2 is not on a grid of 1 x 2");
  }
}
