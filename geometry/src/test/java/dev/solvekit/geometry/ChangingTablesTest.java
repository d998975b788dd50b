package dev.solvekit.geometry;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Sums, extremes and windows against looking at every cell. */
final class ChangingTablesTest {
  private static IntGrid randomGrid(Random random) {
    return IntGrid.generate(
        random.nextInt(1, 12), random.nextInt(1, 12), (r, c) -> random.nextInt());
  }

  private static Stream<Cell> cellsIn(IntGrid grid, int top, int left, int rows, int columns) {
    return Region.rectangle(Cell.of(top, left), rows, columns).cells().filter(grid::contains);
  }

  @Property(tries = 300)
  void sums_afterAnyChanges_matchAddingUp(@ForAll long seed) {
    Random random = new Random(seed);
    IntGrid grid = randomGrid(random);
    RectangleSums sums = RectangleSums.of(grid);
    long[] cells = new long[grid.cellCount()];
    Arrays.setAll(cells, index -> grid.get(index));
    for (int turn = 0; turn < 40; turn++) {
      int index = random.nextInt(cells.length);
      Cell cell = grid.cellAt(index);
      long amount = random.nextLong() >> 14;
      int[] r = {
        random.nextInt(-2, 11), random.nextInt(-2, 11), random.nextInt(13), random.nextInt(13)
      };
      switch (random.nextInt(4)) {
        case 0 -> {
          sums.set(cell.row(), cell.column(), amount);
          cells[index] = amount;
        }
        case 1 -> {
          sums.add(cell.row(), cell.column(), amount);
          cells[index] += amount;
        }
        case 2 -> {
          sums.addRectangle(r[0], r[1], r[2], r[3], amount);
          cellsIn(grid, r[0], r[1], r[2], r[3]).forEach(in -> cells[grid.indexOf(in)] += amount);
        }
        default ->
          assertThat(sums.sumRectangle(r[0], r[1], r[2], r[3]))
              .isEqualTo(cellsIn(grid, r[0], r[1], r[2], r[3])
                  .mapToLong(in -> cells[grid.indexOf(in)])
                  .sum());
      }
      assertThat(sums.get(cell.row(), cell.column())).isEqualTo(cells[index]);
    }
  }

  @Test
  void sums_thatMightNotFit_areRefusedAndChangeNothing() {
    long quarter = Long.MAX_VALUE / 4;
    RectangleSums sums = RectangleSums.of(2, 2);
    for (int round = 0; round < 5; round++) {
      sums.addRectangle(0, 0, 2, 2, quarter);
      sums.addRectangle(0, 0, 2, 2, -quarter);
    }
    sums.addRectangle(0, 0, 2, 2, quarter);
    sums.add(1, 1, 3);
    assertThrows(ArithmeticException.class, () -> sums.add(0, 0, 1));
    assertThrows(ArithmeticException.class, () -> sums.add(0, 0, Long.MAX_VALUE));
    assertThrows(ArithmeticException.class, () -> sums.set(0, 0, Long.MIN_VALUE));
    assertThrows(ArithmeticException.class, () -> sums.addRectangle(0, 0, 1, 2, 1));
    assertThat(sums.sumRectangle(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE))
        .isEqualTo(Long.MAX_VALUE);
  }

  @Property(tries = 300)
  void extremesAndWindows_matchLookingAtEachCell(@ForAll long seed) {
    Random random = new Random(seed);
    IntGrid grid = randomGrid(random);
    RectangleExtremes extremes = RectangleExtremes.of(grid);
    for (int turn = random.nextInt(4); turn > 0; turn--) {
      Cell cell = grid.cellAt(random.nextInt(grid.cellCount()));
      grid = grid.with(cell, random.nextBoolean() ? Integer.MIN_VALUE : random.nextInt());
      extremes.set(cell.row(), cell.column(), grid.get(cell));
    }
    int rows = 1 + random.nextInt(grid.rows());
    int columns = 1 + random.nextInt(grid.columns());
    IntGrid least = SlidingWindows.least(grid, rows, columns);
    IntGrid greatest = SlidingWindows.greatest(grid, rows, columns);
    assertThat(least.cellCount())
        .isEqualTo((grid.rows() - rows + 1) * (grid.columns() - columns + 1));
    for (Cell at : Region.of(least).cells().toList()) {
      IntSummaryStatistics seen = cellsIn(grid, at.row(), at.column(), rows, columns)
          .mapToInt(grid::get)
          .summaryStatistics();
      assertThat(least.get(at)).isEqualTo(seen.getMin());
      assertThat(greatest.get(at)).isEqualTo(seen.getMax());
      assertThat(extremes.least(at.row(), at.column(), rows, columns)).isEqualTo(seen.getMin());
      assertThat(extremes.greatest(at.row(), at.column(), rows, columns)).isEqualTo(seen.getMax());
    }
  }

  @Test
  void badPlaces_areNamed() {
    IntGrid grid = IntGrid.parse("1 2 3");
    assertThat(assertThrows(
            IllegalArgumentException.class, () -> RectangleSums.of(grid).set(1, 0, 5)))
        .hasMessageThat()
        .isEqualTo("cell (1, 0) is outside the grid of 1 x 3");
    assertThat(assertThrows(
            IllegalArgumentException.class, () -> RectangleExtremes.of(grid).least(0, 2, 1, 2)))
        .hasMessageThat()
        .isEqualTo("1 x 2 cells from (0, 2) are not a part of the grid of 1 x 3");
    assertThat(assertThrows(IllegalArgumentException.class, () -> SlidingWindows.least(grid, 2, 1)))
        .hasMessageThat()
        .isEqualTo("a window of 2 x 1 does not fit the grid of 1 x 3");
  }
}
