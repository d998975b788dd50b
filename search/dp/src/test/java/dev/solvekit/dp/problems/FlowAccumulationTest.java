package dev.solvekit.dp.problems;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridForest;
import dev.solvekit.dp.problems.FlowAccumulation.Diagonals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class FlowAccumulationTest {
  /** The slow twin, which follows one drop of rain at a time. */
  private record Terrain(IntGrid heights, BitGrid noData, List<Offset> order, Diagonals diagonals) {
    List<Cell> course(Cell cell) {
      List<Cell> course = new ArrayList<>(List.of(cell));
      Cell steepest = cell;
      for (Offset step : order) {
        if (Offset.ORTHOGONAL.stream().map(cell::plus).allMatch(heights::contains)
            && !noData.get(cell.plus(step))
            && steepness(cell, cell.plus(step)).compareTo(steepness(cell, steepest)) > 0) {
          steepest = cell.plus(step);
        }
      }
      if (!steepest.equals(cell)) {
        course.addAll(course(steepest));
      }
      return course;
    }

    /** Twice the square of the slope. */
    private BigInteger steepness(Cell from, Cell to) {
      BigInteger square = BigInteger.valueOf(
              Math.max(0, (long) heights.get(from) - heights.get(to)))
          .pow(2);
      boolean isFar =
          diagonals == Diagonals.BY_DISTANCE && !Offset.ORTHOGONAL.contains(to.minus(from));
      return isFar ? square : square.shiftLeft(1);
    }
  }

  @Property(tries = 500)
  void solve_matchesFollowingEachDrop(
      @ForAll long seed,
      @ForAll Diagonals diagonals,
      @ForAll boolean isExtreme,
      @ForAll boolean isMasked) {
    Random random = new Random(seed);
    int rows = random.nextInt(1, 10);
    int columns = random.nextInt(1, 10);
    IntGrid heights = IntGrid.generate(
        rows, columns, (r, c) -> isExtreme ? random.nextInt() : random.nextInt(-3, 4));
    BitGrid noData = BitGrid.generate(rows, columns, (r, c) -> isMasked && random.nextInt(3) == 0);
    List<Offset> order = new ArrayList<>(Offset.SURROUNDING);
    Collections.shuffle(order, random);
    FlowAccumulation flow = FlowAccumulation.on(heights).ties(order).diagonals(diagonals);
    GridForest rivers = (isMasked ? flow.without(noData) : flow).solve();

    Terrain twin = new Terrain(heights, noData, order, diagonals);
    int[] expected = new int[heights.cellCount()];
    for (Cell cell : noData.complement().cells()) {
      assertThat(rivers.pathFrom(cell)).isEqualTo(twin.course(cell));
      twin.course(cell).forEach(passed -> expected[heights.indexOf(passed)]++);
    }
    assertThat(rivers.accumulations().toArray()).isEqualTo(expected);
  }

  @Test
  void solve_byDefault_breaksTiesClockwiseFromWest() {
    FlowAccumulation peak = FlowAccumulation.on(IntGrid.parse("0 0 0\n0 1 0\n0 0 0"));
    List<Cell> receivers = new ArrayList<>();
    while (receivers.size() < 8) {
      Cell receiver = peak.solve().next(Cell.of(1, 1)).orElseThrow();
      receivers.add(receiver);
      peak = peak.without(BitGrid.generate(3, 3, (r, c) -> Cell.of(r, c).equals(receiver)));
    }
    assertThat(receivers.toString())
        .isEqualTo("[(1, 0), (0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]");
  }

  /** These pairs are closer to the square root of 2 than a {@code double} can tell. */
  @Test
  void byDistance_nearTies_areExact() {
    assertThat(receiver(1_311_738_121, 1_855_077_841)).isEqualTo(Cell.of(1, 0));
    assertThat(receiver(543_339_720, 768_398_401)).isEqualTo(Cell.of(0, 0));
  }

  private static Cell receiver(int sideDrop, int cornerDrop) {
    IntGrid heights = IntGrid.copyOf(3, 3, new int[] {-cornerDrop, 0, 0, -sideDrop, 0, 0, 0, 0, 0});
    return FlowAccumulation.on(heights)
        .diagonals(Diagonals.BY_DISTANCE)
        .solve()
        .next(Cell.of(1, 1))
        .orElseThrow();
  }

  @Test
  void badArguments_areNamed() {
    FlowAccumulation flow = FlowAccumulation.on(IntGrid.parse("1 2"));
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> flow.ties(List.of(Offset.of(0, 1)))))
        .hasMessageThat()
        .isEqualTo("the order must list each of the eight neighbours once, not [(0, 1)]");
    assertThrows(
        IllegalArgumentException.class, () -> flow.ties(Collections.nCopies(8, Offset.of(0, 1))));
    assertThat(assertThrows(IllegalArgumentException.class, () -> flow.without(BitGrid.parse("."))))
        .hasMessageThat()
        .isEqualTo("expected a grid of 1 x 2, not 1 x 1");
    assertThrows(IllegalArgumentException.class, () -> flow.without(BitGrid.parse("..\n..")));
  }
}
