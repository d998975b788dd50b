package dev.solvekit.dp.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.problems.DownhillTest.assertDescends;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.DpTable;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.problems.Downhill.Descents;
import dev.solvekit.dp.problems.FlowAccumulation.Diagonals;
import dev.solvekit.testing.OutsideData;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The known answers for NASA's SRTM elevations of the Colorado Front Range. */
final class TerrainTest {
  private static final int HEADER_LINES = 6;
  private static final Cell PEAK = Cell.of(70, 3);

  private final IntGrid heights = read("terrain/front-range-srtm.asc");

  private static IntGrid read(String name) {
    List<String> lines = OutsideData.lines(name);
    return IntGrid.parse(String.join("\n", lines.subList(HEADER_LINES, lines.size())));
  }

  @Test
  void accumulation_agreesInEveryCell() {
    assertThat(FlowAccumulation.on(heights).solve().accumulations())
        .isEqualTo(read("terrain/front-range-srtm.d8-accumulation.asc"));
  }

  @Test
  void accumulation_byDistance_hasTheKnownFigures() {
    IntGrid plain = FlowAccumulation.on(heights).solve().accumulations();
    IntGrid weighted =
        FlowAccumulation.on(heights).diagonals(Diagonals.BY_DISTANCE).solve().accumulations();
    assertThat(weighted.get(26, 41)).isEqualTo(1606);
    assertThat(Arrays.stream(weighted.toArray()).sum()).isEqualTo(488_877);
    assertThat(IntStream.range(0, plain.cellCount())
            .filter(i -> plain.get(i) != weighted.get(i))
            .count())
        .isEqualTo(19_579);
  }

  @Test
  void descents_areCountedExactly() {
    assertDescents(Offset.ORTHOGONAL, Cell.of(59, 16), "8425038");
    assertDescents(Offset.SURROUNDING, Cell.of(22, 47), "1769363622708284995476525284646");
  }

  private void assertDescents(List<Offset> steps, Cell goal, String count) {
    Descents descents =
        Downhill.on(heights).steps(steps).from(PEAK).to(goal).solve().orElseThrow();
    assertThat(descents.count()).isEqualTo(new BigInteger(count));
    assertDescends(heights, steps, descents.path(), PEAK, goal);
  }

  @Test
  void longestDescentsAndPits_haveTheKnownSizes() {
    assertLongestAndPits(Offset.ORTHOGONAL, 92, 753);
    assertLongestAndPits(Offset.SURROUNDING, 184, 337);
  }

  private void assertLongestAndPits(List<Offset> steps, int cells, int pits) {
    GridDp descents = GridDp.over(heights).steps(steps).descending();
    List<Cell> longest = descents.longestPaths().best().orElseThrow().cells();
    assertThat(longest).hasSize(cells);
    assertDescends(heights, steps, longest, longest.get(0), longest.get(cells - 1));
    DpTable<Boolean> isPit = descents.objects(at -> at.isEnd());
    assertThat(IntStream.range(0, heights.cellCount())
            .mapToObj(heights::cellAt)
            .filter(isPit::get)
            .count())
        .isEqualTo(pits);
  }
}
