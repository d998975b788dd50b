package dev.solvekit.geometry;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.geometry.RegionTest.assertRefused;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Work;
import dev.solvekit.geometry.Region.Corner;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class RegionSumsTest {
  private static final int MAX = Integer.MAX_VALUE;
  private static final int MIN = Integer.MIN_VALUE;

  @Provide
  Arbitrary<IntGrid> grids() {
    Arbitrary<Integer> side = Arbitraries.integers().between(1, 11);
    Arbitrary<Integer> unusedBits = Arbitraries.of(0, 6, 20);
    return Combinators.combine(side, side, unusedBits, Arbitraries.longs().map(Random::new))
        .as((rows, columns, shift, random) ->
            IntGrid.generate(rows, columns, (r, c) -> random.nextInt() >> shift));
  }

  @Provide
  Arbitrary<Shape> shapes() {
    return Shape.any();
  }

  @Provide
  Arbitrary<Cell> places() {
    return Shape.places();
  }

  private static long loopOverCells(IntGrid grid, Shape shape) {
    long sum = 0;
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        sum += shape.holds().test(row, column) ? grid.get(row, column) : 0;
      }
    }
    return sum;
  }

  @Property(tries = 3000)
  void sum_matchesALoopOverCells(@ForAll("grids") IntGrid grid, @ForAll("shapes") Shape shape) {
    assertThat(RegionSums.of(grid).sum(shape.region())).isEqualTo(loopOverCells(grid, shape));
  }

  @Property
  void sumRectangle_matchesALoopOverCells(
      @ForAll("grids") IntGrid grid,
      @ForAll("places") Cell at,
      @ForAll @IntRange(max = 7) int rows,
      @ForAll @IntRange(max = 7) int columns) {
    assertThat(RegionSums.of(grid).sumRectangle(at.row(), at.column(), rows, columns))
        .isEqualTo(loopOverCells(grid, Shape.rectangle(at, rows, columns)));
  }

  @Property(tries = 2000)
  void sumRightTriangle_matchesALoopOverCells(
      @ForAll("grids") IntGrid grid,
      @ForAll("places") Cell at,
      @ForAll Corner corner,
      @ForAll @IntRange(max = 6) int leg) {
    assertThat(RegionSums.of(grid).sumRightTriangle(at.row(), at.column(), corner, leg))
        .isEqualTo(loopOverCells(grid, Shape.triangle(at, corner, leg)));
  }

  @Test
  void sum_ofExtremeCells_doesNotWrap() {
    for (int value : new int[] {MAX, MIN}) {
      RegionSums sums = RegionSums.of(IntGrid.generate(300, 400, (row, column) -> value));
      assertThat(sums.sum(Region.all())).isEqualTo(120_000L * value);
      assertThat(sums.sum(Region.diamond(Cell.of(150, 150), 100))).isEqualTo(20_201L * value);
    }
  }

  @Test
  void of_takesWiderEntriesJustWhenASumMayNeedThem() {
    assertSumAndBytes(new int[] {MAX - 1, 1}, MAX, 160);
    assertSumAndBytes(new int[] {MAX, 1}, MAX + 1L, 192);
    assertSumAndBytes(new int[] {MIN, -1}, MIN - 1L, 192);
  }

  private static void assertSumAndBytes(int[] row, long sum, long bytes) {
    Outcome<RegionSums> sums = RegionSums.of(IntGrid.copyOf(1, 2, row), Budget.unlimited());
    assertThat(sums.orElseThrow().sumRectangle(0, 0, 1, 2)).isEqualTo(sum);
    assertThat(sums.work().peakBytes()).isEqualTo(bytes);
  }

  @Test
  void sums_withExtremeArguments_areClipped() {
    RegionSums sums = RegionSums.of(IntGrid.parse("1 2\n4 8"));
    assertThat(sums.sumRectangle(1, 0, MAX, MAX)).isEqualTo(12);
    assertThat(sums.sumRectangle(MAX, 0, MAX, 2)).isEqualTo(0);
    assertThat(sums.sumRectangle(0, MAX, 2, MAX)).isEqualTo(0);
    assertThat(sums.sumRectangle(MIN, MIN, MAX, MAX)).isEqualTo(0);
    assertThat(sums.sumRightTriangle(0, 1, Corner.BOTTOM_RIGHT, MAX)).isEqualTo(3);
    assertThat(sums.sumRightTriangle(MAX, MAX, Corner.TOP_LEFT, MAX)).isEqualTo(0);
    assertThat(sums.sumRightTriangle(MIN, MIN, Corner.BOTTOM_RIGHT, MAX)).isEqualTo(0);
  }

  @Test
  void negativeLength_isRefused() {
    RegionSums sums = RegionSums.of(IntGrid.parse("1 2\n4 8"));
    assertRefused("negative rows: -1", () -> sums.sumRectangle(1, 1, -1, 1));
    assertRefused("negative columns: -1", () -> sums.sumRectangle(1, 1, 1, -1));
    assertRefused("negative leg: -1", () -> sums.sumRightTriangle(1, 1, Corner.TOP_LEFT, -1));
  }

  @Test
  void of_tenTimesTheCells_holdsTenTimesTheMemory() {
    Work small =
        RegionSums.of(IntGrid.generate(99, 98, (r, c) -> 1), Budget.unlimited()).work();
    Work large = RegionSums.of(IntGrid.generate(999, 98, (r, c) -> 1), Budget.unlimited())
        .work();
    assertThat(small.peakBytes()).isEqualTo(200_000);
    assertThat(large.peakBytes()).isEqualTo(2_000_000);
    assertThat(large.nodes()).isEqualTo(999);
  }
}
