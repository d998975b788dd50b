package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.math.BigIntegerMath;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Work;
import dev.solvekit.testing.ChildJvm;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Grids with far too many paths to list, and too many cells for one block or batch. */
final class LargeCountsTest {
  private static final Cell TOP = Cell.of(0, 0);
  private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

  private static GridDp slope(int rows, int columns) {
    return GridDp.over(IntGrid.generate(rows, columns, (row, column) -> -row - column))
        .descending();
  }

  /** The twin: from the lowest cell to the highest, in {@code BigInteger}. */
  private static BigInteger[] countsByHeight(IntGrid heights, List<Offset> steps, Cell goal) {
    BigInteger[] counts = new BigInteger[heights.cellCount()];
    IntStream.range(0, counts.length)
        .mapToObj(heights::cellAt)
        .sorted(Comparator.comparing(heights::get))
        .forEach(cell -> counts[heights.indexOf(cell)] = steps.stream()
            .map(cell::plus)
            .filter(next -> heights.contains(next) && heights.get(next) < heights.get(cell))
            .map(next -> counts[heights.indexOf(next)])
            .reduce(cell.equals(goal) ? BigInteger.ONE : BigInteger.ZERO, BigInteger::add));
    return counts;
  }

  @Property(tries = 40)
  void counts_onARoughSlope_matchBigIntegers(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    int rows = random.nextInt(20, 70);
    int columns = 5000 / rows;
    int sign = random.nextBoolean() ? 1 : -1;
    IntGrid heights =
        IntGrid.generate(rows, columns, (r, c) -> 10 * sign * (r + c) + random.nextInt(14));
    Cell low = heights.cellAt(sign > 0 ? columns + 1 : heights.cellCount() - columns - 2);
    Cell high = heights.cellAt(sign > 0 ? heights.cellCount() - 1 : 0);
    List<Offset> steps = diagonals ? Offset.SURROUNDING : Offset.ORTHOGONAL;
    GridDp dp = GridDp.over(heights).steps(steps).descending().to(low);
    long modulus = Long.MAX_VALUE - random.nextInt(99);

    BigInteger[] expected = countsByHeight(heights, steps, low);
    assertThat(dp.countPaths(high, low)).isEqualTo(expected[heights.indexOf(high)]);
    DpTable<BigInteger> exact = dp.pathCounts();
    DpTable.OfLong modular = dp.pathCountsModulo(modulus);
    DpTable.OfLong saturated = dp.saturatedPathCounts();
    for (int index : random.ints(300, 0, expected.length).toArray()) {
      Cell cell = heights.cellAt(index);
      assertThat(exact.get(cell)).isEqualTo(expected[index]);
      assertThat(modular.get(cell))
          .isEqualTo(expected[index].mod(BigInteger.valueOf(modulus)).longValue());
      assertThat(saturated.get(cell)).isEqualTo(expected[index].min(LONG_MAX).longValue());
    }
  }

  @Property(tries = 300)
  void descents_matchTheSameRuleOnSteps(@ForAll long seed) {
    Random random = new Random(seed);
    IntGrid heights =
        IntGrid.generate(random.nextInt(1, 9), random.nextInt(1, 9), (r, c) -> random.nextInt(9));
    GridDp dp = GridDp.over(heights).to(heights.cellAt(random.nextInt(heights.cellCount())));
    int modulus = random.nextInt(1, 6);
    DpTable.OfLong byValues = dp.descending().pathCountsModulo(modulus);
    DpTable.OfLong bySteps =
        dp.whereStep(step -> step.toValue() < step.fromValue()).pathCountsModulo(modulus);
    Budget budget = Budget.unlimited();
    assertThat(byValues.fill(budget.withMaxNodes(random.nextInt(9))).value()).isAtLeast(1);
    assertThat(byValues.fill().orElseThrow()).isEqualTo(heights.cellCount());
    for (int index = 0; index < heights.cellCount(); index++) {
      Cell cell = heights.cellAt(index);
      assertThat(byValues.get(cell)).isEqualTo(bySteps.get(cell));
    }
  }

  @Property(tries = 300)
  void anyRuleOnValues_givesTheCountOrTheCycleOfTheSameRuleOnSteps(
      @ForAll long seed, @ForAll boolean descending) {
    Random random = new Random(seed);
    IntGrid values =
        IntGrid.generate(random.nextInt(1, 6), random.nextInt(1, 6), (r, c) -> random.nextInt(8));
    long allowed = random.longs(2).reduce(-1, (some, others) -> some & others);
    GridDp.ValueRule rule = (from, to) -> ((allowed >>> (8 * from + to)) & 1) != 0;
    GridDp dp = GridDp.over(values).to(values.cellAt(random.nextInt(values.cellCount())));
    GridDp plain = descending ? dp.descending() : dp;
    DpTable.OfLong byValues = plain.where(rule).saturatedPathCounts();
    DpTable.OfLong bySteps = plain
        .whereStep(step -> rule.allows(step.fromValue(), step.toValue()))
        .saturatedPathCounts();
    for (int index = 0; index < values.cellCount(); index++) {
      Cell cell = values.cellAt(index);
      assertThat(countOrCycle(byValues, cell, values, rule))
          .isEqualTo(countOrCycle(bySteps, cell, values, rule));
    }
  }

  private static Object countOrCycle(
      DpTable.OfLong table, Cell start, IntGrid values, GridDp.ValueRule rule) {
    try {
      return table.get(start);
    } catch (GridCycleException cycle) {
      List<Cell> cells = cycle.cells();
      assertThat(cells).containsNoDuplicates();
      for (int i = 0; i < cells.size(); i++) {
        Cell next = cells.get((i + 1) % cells.size());
        assertThat(Offset.ORTHOGONAL).contains(next.minus(cells.get(i)));
        assertThat(rule.allows(values.get(cells.get(i)), values.get(next))).isTrue();
      }
      return "a cycle";
    }
  }

  @Test
  void cycle_besideMorePathsThanALongHolds_isStillFound() {
    IntGrid ledge = IntGrid.generate(60, 60, (r, c) -> r == 0 && c == 59 ? -58 : -r - c);
    GridDp level = GridDp.over(ledge).where((from, to) -> to <= from);
    Cell goal = Cell.of(59, 59);

    assertThrows(GridCycleException.class, () -> level.countPaths(TOP, goal));
    assertThrows(
        GridCycleException.class, () -> level.to(goal).saturatedPathCounts().get(TOP));
  }

  @Test
  void noRule_allowsTheStepBack() {
    DpTable.OfLong counts = GridDp.over(1, 3).to(Cell.of(0, 2)).saturatedPathCounts();

    assertThat(assertThrows(GridCycleException.class, () -> counts.get(TOP)).cells())
        .containsExactly(TOP, Cell.of(0, 1));
  }

  @Test
  void rule_onAGridLargeEnoughForItsOwnLoop_countsTheSame() {
    GridDp climbs = GridDp.over(IntGrid.generate(400, 400, Integer::sum))
        .where((from, to) -> to > from)
        .to(Cell.of(399, 399));

    assertThat(climbs.pathCountsModulo(1_000_003).get(TOP))
        .isEqualTo(
            BigIntegerMath.binomial(798, 399).mod(BigInteger.valueOf(1_000_003)).longValue());
  }

  @Test
  void counts_takeTwoNodesAndEightBytesACell_andStopOnceSaturated() {
    GridDp descents = slope(100, 200).to(Cell.of(99, 199));
    Work work = descents.pathCountsModulo(97).get(TOP, Budget.unlimited()).work();
    assertThat(work.nodes()).isEqualTo(2 * 19_999);
    assertThat(work.peakBytes()).isLessThan(175_000);
    Outcome<Long> capped = descents.saturatedPathCounts().get(TOP, Budget.unlimited());
    assertThat(capped.orElseThrow()).isEqualTo(Long.MAX_VALUE);
    assertThat(capped.work().nodes()).isLessThan(6000);
  }

  @Test
  void countPaths_aroundTheEndOfLong_isExact() {
    for (int steps : new int[] {2, 3, 4, 64}) {
      for (int length = 0; length < 70; length++) {
        GridDp line = GridDp.over(1, length + 1).steps(Collections.nCopies(steps, Offset.of(0, 1)));
        BigInteger paths = BigInteger.valueOf(steps).pow(length);
        assertThat(line.countPaths(TOP, Cell.of(0, length))).isEqualTo(paths);
        assertThat(line.pathCounts().get(TOP)).isEqualTo(paths);
      }
    }
  }

  @Test
  void countPaths_whileAddingUpBigCounts_keepsToItsNodes() {
    Cell goal = Cell.of(199, 199);
    Work ofATable =
        slope(200, 200).to(goal).pathCounts().get(TOP, Budget.unlimited()).work();
    Budget forTheWalkAlone = Budget.unlimited().withMaxNodes(ofATable.nodes() + 5000);

    assertThat(slope(200, 200).countPaths(TOP, goal, forTheWalkAlone))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
  }

  @Test
  void countPaths_freesBigCountsThatATableKeeps() {
    Cell goal = Cell.of(299, 299);
    Budget twoMegabytes = Budget.unlimited().withMaxMemory(2 << 20);
    assertThat(slope(300, 300).countPaths(TOP, goal, twoMegabytes))
        .isEqualTo(Outcome.solved(BigIntegerMath.binomial(598, 299)));

    DpTable<BigInteger> table = slope(300, 300).to(goal).pathCounts();
    assertThat(table.get(TOP, Budget.unlimited().withMaxMemory(7 << 20)))
        .isEqualTo(Outcome.stopped(StopReason.MEMORY));
    assertThat(table.get(TOP)).isEqualTo(BigIntegerMath.binomial(598, 299));
  }

  @Test
  void countPaths_twoThousandSquared_fitsASmallHeap() {
    ChildJvm run = ChildJvm.run("256m", LargeSlope.class);
    assertThat(run.err()).isEmpty();
    assertThat(new BigInteger(run.out().strip())).isEqualTo(BigIntegerMath.binomial(3998, 1999));
  }

  static final class LargeSlope {
    private LargeSlope() {}

    public static void main(String[] arguments) {
      System.out.println(slope(2000, 2000).countPaths(TOP, Cell.of(1999, 1999)));
    }
  }

  @Test
  void table_atTenTimesTheCells_takesTenTimesTheNodesAndMemory() {
    Work small =
        slope(100, 200).pathCountsModulo(97).get(TOP, Budget.unlimited()).work();
    Work large =
        slope(400, 500).pathCountsModulo(97).get(TOP, Budget.unlimited()).work();
    assertThat(small.nodes()).isEqualTo(40_000);
    assertThat(large.nodes()).isEqualTo(400_000);
    assertThat((double) small.peakBytes()).isWithin(10_000).of(160_000);
    assertThat((double) large.peakBytes()).isWithin(100_000).of(1_600_000);
  }
}
