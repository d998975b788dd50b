package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.math.LongMath;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.testing.ChildJvm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class GridDpTest {
  private static final Cell TOP = Cell.of(0, 0);
  private static final Offset RIGHT = Offset.of(0, 1);
  private static final Offset DOWN = Offset.of(1, 0);
  private static final GridDp SMALL =
      GridDp.over(IntGrid.parse("9 8 7\n6 5 4")).steps(List.of(RIGHT, DOWN));

  static void assertRefused(String message, Executable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @Test
  void stepRule_onAGridOfAnyWidth_seesTheCellsAndValuesOfEachStep() {
    for (int columns : new int[] {1, 2, 3, 7, 64, 1001}) {
      IntGrid grid = IntGrid.generate(5, columns, (row, column) -> -row * columns - column);
      GridDp dp = GridDp.over(grid).whereStep(step -> {
        assertThat(step.offset()).isEqualTo(Offset.ORTHOGONAL.get(step.index()));
        assertThat(step.fromValue()).isEqualTo(grid.get(step.fromRow(), step.fromColumn()));
        assertThat(step.toValue()).isEqualTo(grid.get(step.toRow(), step.toColumn()));
        return step.toValue() < step.fromValue();
      });
      long paths = LongMath.binomial(columns + 3, 4);
      assertThat(dp.to(Cell.of(4, columns - 1)).saturatedPathCounts().get(TOP)).isEqualTo(paths);
      assertThat(dp.saturatedPathCounts().get(TOP)).isEqualTo(paths);
    }
  }

  @Test
  void get_visitsOnlyWhatIsNeededAndNothingTwice() {
    List<String> asked = new ArrayList<>();
    DpTable.OfLong table = SMALL.longs(at -> {
      asked.add(at.row() + "" + at.column() + at.layer() + at.gridValue());
      return 0;
    });
    assertThat(table.get(Cell.of(1, 1), Budget.unlimited()).work().nodes()).isEqualTo(4);
    assertThat(asked).containsExactly("1204", "1105").inOrder();
    assertThat(table.get(Cell.of(0, 1), Budget.unlimited()).work().nodes()).isEqualTo(4);
    assertThat(asked).containsExactly("1204", "1105", "0207", "0108").inOrder();
  }

  @Test
  void step_showsBothOfItsCells() {
    List<String> seen = new ArrayList<>();
    PathTable table = SMALL
        .layers(3, DpStep::layer)
        .whereStep(step -> step.index() == 1)
        .whereStep(step -> !seen.add(List.of(
                step.layer(),
                step.offset(),
                step.fromRow(),
                step.fromColumn(),
                step.fromValue(),
                step.toRow(),
                step.toColumn(),
                step.toValue())
            .toString()))
        .cheapestPaths();
    assertThat(table.layer(2).costFrom(Cell.of(0, 1))).hasValue(8);
    assertThat(seen).containsExactly("[2, (1, 0), 0, 1, 8, 1, 1, 5]");
  }

  @Test
  void layers_letAStepStayInItsCell() {
    DpTable.OfLong table = GridDp.over(1, 1)
        .steps(List.of(Offset.of(0, 0)))
        .layers(5000, step -> step.layer() - 1)
        .longs(at -> at.layer() + at.afterOr(0, 0));
    assertThat(table.layer(4999).get(TOP)).isEqualTo(4999 * 2500);
  }

  @Test
  void cycle_isShownWithoutTheWayIntoIt() {
    GridDp level = GridDp.over(IntGrid.parse("9 8 5 5")).where((from, to) -> to <= from);
    DpTable<BigInteger> table = level.pathCounts();
    for (int attempt = 0; attempt < 2; attempt++) {
      GridCycleException cycle = assertThrows(GridCycleException.class, () -> table.get(TOP));
      assertThat(cycle.cells()).containsExactly(Cell.of(0, 2), Cell.of(0, 3)).inOrder();
      assertThat(cycle)
          .hasMessageThat()
          .isEqualTo("the steps lead in a cycle: (0, 2) -> (0, 3) -> (0, 2)");
    }
    assertThat(level.countPaths(TOP, Cell.of(0, 2))).isEqualTo(BigInteger.ONE);
  }

  @Test
  void cycle_ofOneCellOrThroughLayers_isFound() {
    GridDp still = GridDp.over(1, 2).steps(List.of(Offset.of(0, 0)));
    assertThat(assertThrows(GridCycleException.class, () -> still.pathCounts().get(TOP))
            .cells())
        .containsExactly(TOP);
    GridDp flipping = still.layers(2, step -> 1 - step.layer());
    assertThat(
            assertThrows(GridCycleException.class, () -> flipping.pathCounts().fill())
                .cells())
        .containsExactly(TOP, TOP);
  }

  @Test
  void cycle_ofManyCells_isAbridgedInTheMessage() {
    assertThat(ring(12).getMessage()).endsWith("(0, 10) -> (0, 11) -> (0, 0)");
    assertThat(ring(13).getMessage()).endsWith("(0, 11) -> (0, 12) -> (0, 0)");
    assertThat(ring(3000).getMessage()).endsWith("(0, 11) -> 2987 more -> (0, 2999) -> (0, 0)");
    assertThat(ring(3000).cells())
        .isEqualTo(BitGrid.generate(1, 3000, (r, c) -> true).cells());
  }

  private static GridCycleException ring(int length) {
    GridDp ring = GridDp.over(1, length).steps(List.of(RIGHT, Offset.of(0, 1 - length)));
    return assertThrows(GridCycleException.class, () -> ring.longestPaths().from(TOP));
  }

  @Test
  void callback_thatThrows_arrivesUnchangedAndLeavesTheTableUsable() {
    RuntimeException failure = new IllegalStateException();
    AtomicBoolean fails = new AtomicBoolean(true);
    DpTable.OfLong table = SMALL.longs(at -> {
      if (at.gridValue() == 7 && fails.getAndSet(false)) {
        throw failure;
      }
      return at.isEnd() ? 1 : at.afterOr(0, 0) + at.afterOr(1, 0);
    });
    assertThat(assertThrows(RuntimeException.class, () -> table.get(TOP)))
        .isSameInstanceAs(failure);
    assertThat(table.get(TOP)).isEqualTo(3);
  }

  @Test
  void afterOr_givesTheFallbackOnlyWhereAStepIsNotAllowed() {
    assertThat(SMALL.longs(at -> at.afterOr(1, 5) + 1).get(TOP)).isEqualTo(7);
    assertThat(SMALL.doubles(at -> at.afterOr(1, 5) / 2).get(TOP)).isEqualTo(1.25);
    assertThat(SMALL.<String>objects(at -> at.afterOr(1, "a") + "b").get(TOP)).isEqualTo("abb");
  }

  @Test
  void recurrence_misused_saysWhere() {
    assertRefused(
        "step 0 is not allowed from (1, 2)",
        () -> SMALL.longs(at -> at.after(0)).get(TOP));
    assertRefused(
        "step 2 is outside 0 to 1", () -> SMALL.longs(at -> at.afterOr(2, 0)).get(TOP));
    assertRefused(
        "step -1 is outside 0 to 1", () -> SMALL.longs(at -> at.afterOr(-1, 0)).get(TOP));
    assertThat(assertThrows(
            NullPointerException.class, () -> SMALL.objects(at -> null).get(TOP)))
        .hasMessageThat()
        .isEqualTo("the recurrence gave null at (1, 2)");
  }

  @Test
  void recurrence_readingItsOwnTable_isRefused() {
    List<DpTable.OfLong> self = new ArrayList<>();
    self.add(SMALL.longs(at -> self.get(0).getLong(at.row(), at.column())));
    assertThat(assertThrows(IllegalStateException.class, () -> self.get(0).get(TOP)))
        .hasMessageThat()
        .isEqualTo("a table was read while it was being filled");
  }

  @Test
  void objects_areChargedToTheBudget() {
    GridDp apart = GridDp.over(2, 3).where((from, to) -> false);
    long objects = apart.objects(at -> "").fill().work().peakBytes();
    assertThat(objects - apart.longs(at -> 0).fill().work().peakBytes()).isEqualTo(6 * (32 + 8));
  }

  @Test
  void cost_past64Bits_isAnError() {
    for (long cost : new long[] {Long.MAX_VALUE, Long.MIN_VALUE / 2, Long.MIN_VALUE + 1}) {
      PathTable table = SMALL.stepCost(step -> cost).cheapestPaths();
      assertThat(table.costFrom(Cell.of(1, 1))).hasValue(cost);
      assertThat(assertThrows(ArithmeticException.class, () -> table.from(Cell.of(1, 0))))
          .hasMessageThat()
          .isEqualTo("the cost of a path from (1, 0) does not fit 64 bits");
    }
  }

  @Test
  void cost_thatChangesItsAnswer_isNoticed() {
    int[] calls = {0};
    PathTable table = SMALL.stepCost(step -> calls[0]++).cheapestPaths();
    assertThat(assertThrows(IllegalStateException.class, () -> table.from(TOP)))
        .hasMessageThat()
        .isEqualTo("a rule or a cost changed its answer at (0, 0)");
  }

  @Test
  void extremeValuesAndOffsets_doNotWrap() {
    int max = Integer.MAX_VALUE;
    int min = Integer.MIN_VALUE;
    IntGrid cliff = IntGrid.generate(3, 3, (row, column) -> row == 1 && column == 1 ? max : min);
    GridDp descents = GridDp.over(cliff).descending();
    assertThat(descents.saturatedPathCounts().getLong(1, 1)).isEqualTo(4);
    GridDp leaps =
        descents.steps(List.of(Offset.of(max, max), Offset.of(min, 0), Offset.of(0, min), DOWN));
    assertThat(leaps.cheapestPaths().from(Cell.of(1, 1)).orElseThrow().toString())
        .isEqualTo("(1, 1) -> (2, 1) at cost -1");
  }

  @Test
  void without_addsToEarlierMasks() {
    GridDp masked = SMALL.without(BitGrid.parse("..#\n...")).without(BitGrid.parse("...\n#.."));
    assertThat(masked.countPaths(TOP, Cell.of(1, 2))).isEqualTo(BigInteger.ONE);
    assertThat(masked.cheapestPaths().fill()).isEqualTo(Count.exactly(4));
  }

  @Test
  void startOrGoal_withoutData_isAnEmptyAnswer() {
    Cell hole = Cell.of(1, 2);
    GridDp masked = SMALL.without(BitGrid.parse("...\n..#"));
    for (GridDp dp : List.of(masked, masked.to(hole), masked.to(Cell.of(1, 1)))) {
      assertThat(dp.pathCounts().get(hole)).isEqualTo(BigInteger.ZERO);
      assertThat(dp.pathCountsModulo(7).get(hole)).isEqualTo(0);
      assertThat(dp.saturatedPathCounts().get(hole, Budget.unlimited()))
          .isEqualTo(Outcome.solved(0L));
      assertThat(dp.cheapestPaths().from(hole)).isEqualTo(Outcome.impossible());
      assertThat(dp.cheapestPaths().costFrom(hole)).isEmpty();
      assertThat(dp.longestPaths().bestFrom(List.of(hole, TOP)))
          .isEqualTo(dp.longestPaths().from(TOP));
      assertRefused("cell (1, 2) has no data", () -> dp.longs(at -> 1).get(hole));
    }
    assertThat(masked.countPaths(TOP, hole)).isEqualTo(BigInteger.ZERO);
    assertThat(masked.countPaths(hole, hole)).isEqualTo(BigInteger.ZERO);
    assertThat(masked.countPaths(hole, TOP)).isEqualTo(BigInteger.ZERO);
    assertThat(masked.to(hole).cheapestPaths().best()).isEqualTo(Outcome.impossible());
  }

  @Test
  void fill_withObjectsThatFillTheHeap_isStopped() {
    ChildJvm run = ChildJvm.run("64m", HeavyObjects.class);
    assertThat(run.err()).isEmpty();
    assertThat(run.out().strip()).isEqualTo("MEMORY");
  }

  static final class HeavyObjects {
    private HeavyObjects() {}

    public static void main(String[] arguments) {
      Count filled = GridDp.over(500, 500)
          .steps(List.of(RIGHT))
          .objects(at -> new long[200])
          .fill(Budget.unlimited().withMaxMemory(16L << 30));
      System.out.println(filled.stopReason().orElseThrow());
    }
  }

  @Test
  void badArguments_areNamed() {
    assertRefused("there must be 1 to 64 steps, not 0", () -> SMALL.steps(List.of()));
    assertRefused(
        "there must be 1 to 64 steps, not 65", () -> SMALL.steps(Collections.nCopies(65, DOWN)));
    assertRefused("expected a grid of 2 x 3, not 1 x 3", () -> SMALL.without(BitGrid.parse("...")));
    assertRefused(
        "expected a grid of 2 x 3, not 2 x 1", () -> SMALL.without(BitGrid.parse(".\n.")));
    assertRefused(
        "this grid can have 1 to 178956970 layers, not 0", () -> SMALL.layers(0, step -> 0));
    assertRefused(
        "this grid can have 1 to 178956970 layers, not 178956971",
        () -> SMALL.layers(178_956_971, step -> 0));
    assertRefused(
        "layer 1 is outside 0 to 0",
        () -> SMALL.layers(1, step -> 0).pathCounts().layer(1));
    assertRefused(
        "layer -1 is outside 0 to 178956969",
        () -> SMALL.layers(178_956_970, step -> 0).longestPaths().layer(-1));
    assertRefused("the modulus must be positive, not 0", () -> SMALL.pathCountsModulo(0));
    assertRefused("cell (2, 0) is outside the grid of 2 x 3", () -> SMALL.to(Cell.of(2, 0)));
    assertRefused(
        "cell (0, 3) is outside the grid of 2 x 3", () -> SMALL.pathCounts().get(Cell.of(0, 3)));
  }

  @Test
  void gridPath_isAValue() {
    new EqualsTester()
        .addEqualityGroup(SMALL.longestPaths().from(TOP), SMALL.longestPaths().best())
        .addEqualityGroup(SMALL.costliestPaths().from(TOP))
        .addEqualityGroup(SMALL.steps(List.of(DOWN, RIGHT)).longestPaths().from(TOP))
        .testEquals();
  }

  @Test
  void bestFrom_theTopRow_isTheCheapestSeam() {
    GridDp down = GridDp.over(IntGrid.parse("1 5 2 2\n9 9 1 9\n1 9 9 1"))
        .steps(List.of(Offset.of(1, -1), Offset.of(1, 0), Offset.of(1, 1)));
    List<Cell> top = List.of(Cell.of(0, 0), Cell.of(0, 3), Cell.of(0, 2), Cell.of(0, 1));

    GridPath seam = down.cheapestPaths().bestFrom(top).orElseThrow();

    assertThat(seam.cells())
        .containsExactly(Cell.of(0, 3), Cell.of(1, 2), Cell.of(2, 3))
        .inOrder();
    assertThat(seam.cost()).isEqualTo(4);
    assertThat(down.costliestPaths().bestFrom(top).orElseThrow().cost()).isEqualTo(23);
    assertThat(down.cheapestPaths().bestFrom(List.of())).isEqualTo(Outcome.impossible());
    assertThat(down.to(Cell.of(1, 3)).cheapestPaths().bestFrom(top.subList(0, 1)))
        .isEqualTo(Outcome.impossible());
  }
}
