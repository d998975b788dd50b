package dev.solvekit.geometry.partition;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class FairPartitionTest {
  /** Two rows make three bands, and a diagonal halves the middle one. */
  @Property(tries = 300)
  void bandsWithASlantedCut_matchTryingEveryPosition(@ForAll long seed) {
    Random random = new Random(seed);
    int rows = random.nextInt(1, 9);
    int columns = random.nextInt(1, 9);
    IntGrid grid =
        IntGrid.generate(rows, columns, (r, c) -> random.nextInt(1 << random.nextInt(8)));
    GridLine upper = GridLine.row(0, rows - 1);
    GridLine lower = GridLine.row(0, rows - 1);
    GridLine slant = GridLine.diagonal(-columns, rows);
    Outcome<FairPartition.Split> found = FairPartition.along(upper, lower, slant)
        .apart(upper, lower, 1)
        .part(upper.before())
        .part(upper.from(), lower.upTo(), slant.upTo())
        .part(upper.from(), lower.upTo(), slant.after())
        .part(lower.after())
        .solve(grid);

    Outcome<List<Object>> best = Outcome.impossible();
    long leastGap = Long.MAX_VALUE;
    for (int u = 0; u < rows; u++) {
      for (int l = u + 1; l < rows; l++) {
        for (int s = -columns; s <= rows; s++) {
          long[] totals = new long[4];
          for (int index = 0; index < grid.cellCount(); index++) {
            int row = index / columns;
            totals[row < u ? 0 : row > l ? 3 : row - index % columns <= s ? 1 : 2] +=
                grid.get(index);
          }
          LongSummaryStatistics range = Arrays.stream(totals).summaryStatistics();
          if (range.getMax() - range.getMin() < leastGap) {
            leastGap = range.getMax() - range.getMin();
            best = Outcome.solved(
                List.of(List.of(u, l, s), Arrays.stream(totals).boxed().toList(), leastGap));
          }
        }
      }
    }
    assertThat(found.map(split -> List.of(split.positions(), split.totals(), split.gap())))
        .isEqualTo(best);
  }

  @Test
  void misuse_isNamed() {
    GridLine cut = GridLine.row(0, 1);
    FairPartition along = FairPartition.along(cut);
    assertThat(assertThrows(
            IllegalStateException.class,
            () -> along.part(cut.upTo()).part(cut.from()).solve(IntGrid.parse("1\n1"))))
        .hasMessageThat()
        .contains("the parts overlap or leave a cell out");
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> along.part(GridLine.column(0, 1).from())))
        .hasMessageThat()
        .isEqualTo("column 0..1 is not one of the lines [row 0..1]");
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> along.part(cut.from(), cut.after())))
        .hasMessageThat()
        .isEqualTo("a part has two borders that face the way of row 0..1");
    assertThrows(IllegalArgumentException.class, () -> along.meeting(cut, cut, cut, cut));
  }
}
