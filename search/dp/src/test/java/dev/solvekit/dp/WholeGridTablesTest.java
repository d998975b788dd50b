package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.GridDpTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Sweeps over a grid, queries over all of its cells, and walks of a fixed length. */
final class WholeGridTablesTest {
  private static long hash(DpState.OfLong at, int steps, List<Cell> asked) {
    asked.add(Cell.of(at.row(), at.column()));
    long hash = at.gridValue() + (at.isEnd() ? 5L : 0);
    for (int step = 0; step < steps; step++) {
      hash = (31 * hash + at.afterOr(step, 1)) % 1009;
    }
    return hash;
  }

  @Property(tries = 500)
  void sweep_asksAboutTheSameCellsAsTheSearch_andGivesTheSameValues(@ForAll long seed) {
    Random random = new Random(seed);
    IntGrid grid =
        IntGrid.generate(random.nextInt(1, 7), random.nextInt(1, 7), (r, c) -> random.nextInt(9));
    int down = random.nextBoolean() ? 1 : -1;
    int right = random.nextBoolean() ? 1 : -1;
    boolean byColumns = random.nextBoolean();
    List<Offset> steps = Stream.of(
            Offset.of(down, 0),
            Offset.of(0, right),
            Offset.of(down, 2 * right),
            byColumns ? Offset.of(-down, right) : Offset.of(down, -right))
        .limit(random.nextInt(1, 5))
        .toList();
    GridDp open = GridDp.over(grid).steps(steps);
    GridDp swept =
        random.nextBoolean() ? open : open.to(grid.cellAt(random.nextInt(grid.cellCount())));
    GridDp searched = swept.layers(1, step -> 0);
    Cell start = grid.cellAt(random.nextInt(grid.cellCount()));
    List<Cell> askedBySweep = new ArrayList<>();
    List<Cell> askedBySearch = new ArrayList<>();
    DpTable.OfLong bySweep = swept.longs(at -> hash(at, steps.size(), askedBySweep));
    DpTable.OfLong bySearch = searched.longs(at -> hash(at, steps.size(), askedBySearch));

    Outcome<Long> value = bySweep.get(start, Budget.unlimited());
    assertThat(value).isEqualTo(bySearch.get(start, Budget.unlimited()));
    assertThat(askedBySweep).containsExactlyElementsIn(askedBySearch);
    assertThat(bySweep.toGrid()).isEqualTo(bySearch.toGrid());
    assertThat(askedBySweep).hasSize(grid.cellCount());
    // Only a search has a stack to pay for.
    Statistics.collect(value.work().peakBytes() == 8L * grid.cellCount());
    Statistics.coverage(isSwept -> {
      isSwept.check(true).count(count -> count > 0);
      isSwept.check(false).count(count -> count > 0);
    });
  }

  @Test
  void folds_leaveOutCellsWithoutData_andTakeTheFirstOfEquals() {
    GridDp dp = GridDp.over(IntGrid.parse("9 -2 4\n4 -2 -7"))
        .steps(List.of(Offset.of(1, 0)))
        .without(BitGrid.parse("#..\n..#"));
    DpTable.OfLong longs = dp.longs(DpState::gridValue);
    assertThat(longs.greatest().toString()).isEqualTo("4 at (0, 2)");
    assertThat(longs.least().place()).isEqualTo(Cell.of(0, 1));
    assertThat(longs.sum()).isEqualTo(4);
    assertThat(longs.toGrid()).isEqualTo(IntGrid.parse("0 -2 4\n4 -2 0"));
    DpTable.OfDouble doubles = dp.doubles(at -> -1.0 / (at.gridValue() + 4));
    assertThat(doubles.greatest().toString()).isEqualTo("-0.125 at (0, 2)");
    assertThat(doubles.least().value()).isEqualTo(-0.5);
    assertThat(doubles.sum()).isEqualTo(-1.25);
    assertThat(dp.without(BitGrid.filled(2, 3, true)).longs(at -> 0).greatest(Budget.unlimited()))
        .isEqualTo(Outcome.impossible());
    assertThrows(ArithmeticException.class, () -> dp.longs(at -> Long.MAX_VALUE).sum());
    assertThrows(ArithmeticException.class, () -> dp.longs(at -> 1L << 31).toGrid());
  }

  @Property(tries = 200)
  void walkCounts_matchListingTheWalks(@ForAll long seed, @ForAll @IntRange(max = 5) int length) {
    Random random = new Random(seed);
    BitGrid holes = BitGrid.generate(
        random.nextInt(1, 5), random.nextInt(1, 5), (r, c) -> random.nextInt(5) == 0);
    List<Offset> steps = Offset.SURROUNDING.subList(0, random.nextInt(1, 9));
    Cell goal = holes.cellAt(random.nextInt(holes.cellCount()));
    boolean hasGoal = random.nextBoolean();
    // The layer counts the first kind of step, which may be taken once.
    GridDp anywhere = GridDp.over(holes.rows(), holes.columns())
        .steps(steps)
        .without(holes)
        .layers(2, step -> step.layer() + (step.index() == 0 ? 1 : 0));
    GridDp dp = hasGoal ? anywhere.to(goal) : anywhere;
    DpTable<BigInteger> exact = dp.walkCounts(length);
    DpTable.OfLong modular = dp.walkCountsModulo(length, 7);
    long all = 0;
    for (int index = 0; index < holes.cellCount(); index++) {
      Cell cell = holes.cellAt(index);
      long walks = ends(cell, length, true, steps, holes)
          .filter(end -> !hasGoal || end.equals(goal))
          .count();
      assertThat(exact.get(cell)).isEqualTo(BigInteger.valueOf(walks));
      assertThat(modular.get(cell)).isEqualTo(walks % 7);
      all += walks;
    }
    assertThat(modular.sum()).isEqualTo(all % 7);
  }

  private static Stream<Cell> ends(
      Cell cell, int length, boolean mayTakeFirst, List<Offset> steps, BitGrid holes) {
    if (!holes.contains(cell) || holes.get(cell)) {
      return Stream.empty();
    }
    return length == 0
        ? Stream.of(cell)
        : steps.stream()
            .skip(mayTakeFirst ? 0 : 1)
            .flatMap(step -> ends(
                cell.plus(step),
                length - 1,
                mayTakeFirst && !step.equals(steps.get(0)),
                steps,
                holes));
  }

  @Test
  void walkCounts_pastALong_areExact() {
    assertThat(GridDp.over(2, 2).walkCounts(200).get(Cell.of(0, 0)))
        .isEqualTo(BigInteger.ONE.shiftLeft(200));
    assertRefused("a walk cannot have -1 steps", () -> GridDp.over(2, 2).walkCounts(-1));
  }

  @Test
  void rules_onALargeGrid_areEachCalledFromACopyOfTheirOwn() {
    Set<Class<?>> callers = new HashSet<>();
    GridDp dp = GridDp.over(400, 400).to(Cell.of(0, 1));
    dp.where((from, to) -> noteLoop(callers)).longs(at -> 0).get(Cell.of(0, 0));
    dp.whereStep(step -> noteLoop(callers)).saturatedPathCounts().get(Cell.of(0, 0));
    dp.where((from, to) -> noteLoop(callers)).saturatedPathCounts().get(Cell.of(0, 0));
    assertThat(callers.stream().map(Class::isHidden).toList()).containsExactly(true, true, true);
  }

  private static boolean noteLoop(Set<Class<?>> callers) {
    StackWalker.getInstance(Set.of(
            StackWalker.Option.SHOW_HIDDEN_FRAMES, StackWalker.Option.RETAIN_CLASS_REFERENCE))
        .forEach(frame -> {
          if (frame.getClassName().matches(".*\\.(Grid|Counting)Loop.*")) {
            callers.add(frame.getDeclaringClass());
          }
        });
    return false;
  }
}
