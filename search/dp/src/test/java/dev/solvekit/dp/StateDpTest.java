package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.GridDpTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Axis;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class StateDpTest {
  private static final Axis ROW = Axis.below(2).named("row");
  private static final Axis COLUMN = Axis.between(1, 3).named("column");
  private static final StateDp SMALL = StateDp.over(ROW, COLUMN);
  private static final List<StateDp> BOTH = List.of(SMALL, SMALL.sweep());

  private static String messageOf(Class<? extends RuntimeException> type, Executable call) {
    return assertThrows(type, call).getMessage();
  }

  @Test
  void memoized_asksOnlyAboutWhatIsRead() {
    List<Integer> asked = new ArrayList<>();
    StateTable.OfLong halvings = StateDp.over(Axis.between(1, 1000)).longs((at, n) -> {
      asked.add(n);
      return n == 1 ? 0 : 1 + at.value(n / 2);
    });
    assertThat(halvings.get(20)).isEqualTo(4);
    assertThat(halvings.get(11)).isEqualTo(3);
    assertThat(asked).containsExactly(20, 10, 5, 2, 1, 11).inOrder();
  }

  @Test
  void cycle_isNamedWithoutTheWayIntoIt() {
    StateTable.OfLong pulled = SMALL.longs((at, row, column) -> at.value(1, column == 2 ? 3 : 2));
    StateTable.OfLong pushed = SMALL
        .moves((next, row, column) -> next.add(1, column == 2 ? 3 : 2))
        .from(0, 1)
        .counts();
    for (StateTable.OfLong table : List.of(pulled, pulled, pushed, pushed)) {
      StateCycleException cycle = assertThrows(StateCycleException.class, () -> table.get(0, 1));
      assertThat(cycle.states()).containsExactly(List.of(1, 2), List.of(1, 3)).inOrder();
      assertThat(cycle)
          .hasMessageThat()
          .isEqualTo("the recurrence leads in a cycle: (1, 2) -> (1, 3) -> (1, 2)");
    }
  }

  @Test
  void sweep_inTheWrongOrder_isAnErrorAndNeverAZero() {
    assertThat(messageOf(
            IllegalStateException.class,
            () -> SMALL
                .sweep()
                .longs((at, row, column) -> at.valueOr(row, column + 1, 0))
                .get(1, 1)))
        .startsWith("state (0, 1) reads (0, 2), which the sweep has not filled yet;");
    assertThat(messageOf(
            IllegalStateException.class,
            () -> SMALL
                .sweep(ROW)
                .longs((at, row, column) -> at.value(row, column))
                .sum()))
        .startsWith("state (1, 1) reads (1, 1), which the sweep has not filled yet;");
    assertThat(messageOf(
            IllegalStateException.class,
            () -> SMALL
                .sweep()
                .moves((next, row, column) -> next.add(0, 3))
                .from(1, 2)
                .counts()
                .sum()))
        .startsWith("state (1, 2) adds to (0, 3), which the sweep has passed;");
  }

  @Test
  void misuse_saysWhere() {
    for (StateDp dp : BOTH) {
      assertRefused(
          "state (0, 1) reads (0, 0), which is outside [row 0..1, column 1..3];"
              + " add a base case, or use valueOr",
          () -> dp.longs((at, row, column) -> at.value(row, column - 1)).get(0, 1));
      assertRefused(
          "a state has a number for each of [row 0..1, column 1..3], but the recurrence gave 1;"
              + " valueOr takes its fallback after them",
          () -> dp.longs((at, row, column) -> at.valueOr(row, 0)).get(0, 1));
      assertRefused(
          "axis 0..1 is not one of the axes [row 0..1, column 1..3]",
          () -> dp.longs(at -> at.get(Axis.below(2))).get(0, 1));
      assertThat(messageOf(
              IllegalStateException.class,
              () -> dp.minimize((at, row, column) -> at.plus(row - 1, column)).get(0, 1)))
          .isEqualTo("state (0, 1) calls plus or minus before option(cost)");
      assertRefused("4 is outside column 1..3", () -> dp.longs(at -> 0).get(0, 4));
      assertThat(
              messageOf(NullPointerException.class, () -> dp.objects(at -> null).get(0, 1)))
          .isEqualTo("the recurrence gave null at (0, 1)");
      assertThat(messageOf(
              IllegalStateException.class,
              () ->
                  dp.moves(next -> next.addTimes(0.5, 1, 1)).from(0, 1).counts().sum()))
          .contains("probabilities()");
      assertThat(
              messageOf(IllegalStateException.class, () -> dp.moves(next -> {}).counts()))
          .isEqualTo("moves need a start: call from()");
      assertThat(dp.moves(next -> {}).from(0, 1).from(1, 1).counts().get(0, 1)).isEqualTo(0);
      List<StateTable.OfLong> self = new ArrayList<>();
      self.add(dp.longs(at -> self.get(0).get(0, 1)));
      assertThat(messageOf(IllegalStateException.class, () -> self.get(0).get(0, 1)))
          .isEqualTo("a table was read while it was being filled");
    }
    assertRefused(
        "the recurrence takes 1 numbers after its view, but the axes are [row 0..1, column 1..3]",
        () -> SMALL.longs((at, row) -> 0));
    assertRefused(
        "the modulus must be at most 2147483648, not 2147483649",
        () -> SMALL.longsModulo((1L << 31) + 1, at -> 0));
    assertRefused(
        "0..2 is not a part of 0..1, which the table has of row 0..1",
        () -> SMALL.longs(at -> 0).where(ROW, 0, 2));
    assertRefused(
        "axis 0..1 is not one of the axes [row 0..1, column 1..3]",
        () -> SMALL.sweep(Axis.below(2)));
    assertRefused(
        "row 0..1 cannot be both the rows and the columns",
        () -> SMALL.longs(at -> 0).toGrid(ROW, ROW));
    assertRefused(
        "a grid has two axes: give the others of [row 0..1, column 1..3, axis 0..1] one value"
            + " each, by where",
        () -> StateDp.over(ROW, COLUMN, Axis.below(2)).longs(at -> 0).toGrid(ROW, COLUMN));
  }

  @Test
  void numbers_atTheEndsOfInt_doNotWrapIntoTheAxes() {
    int max = Integer.MAX_VALUE;
    int min = Integer.MIN_VALUE;
    Axis low = Axis.between(min, min + 39);
    StateDp dp = StateDp.over(Axis.between(max - 1, max), low);
    for (StateDp order : List.of(dp, dp.sweep())) {
      StateTable.OfLong table = order.longs((at, a, b) ->
          1 + at.valueOr(a, b - 1, 0) + at.valueOr(min, b, 0) + at.valueOr(a, max, 0));
      assertThat(table.get(max, min + 39)).isEqualTo(40);
    }
  }

  @Test
  void overflow_inTheEnginesArithmetic_isAnError() {
    long huge = Long.MAX_VALUE / 2 + 1;
    for (StateDp dp : BOTH) {
      OptionTable doubled = dp.maximize((at, row, column) -> {
        at.option(1L << 59);
        at.option(1L << 59).plus(row, column - 1);
      });
      assertThat(messageOf(ArithmeticException.class, () -> doubled.get(0, 2)))
          .isEqualTo("an option of state (0, 2) does not fit 61 bits");
      assertThrows(
          ArithmeticException.class,
          () -> dp.minimize(at -> at.option(Long.MAX_VALUE)).get(0, 1));
      StateMoves twice = dp.moves((next, row, column) -> {
            next.addTimes(huge, row, column + 1);
            next.addTimes(huge, row, column + 1);
          })
          .from(0, 1);
      assertThat(messageOf(ArithmeticException.class, () -> twice.counts().get(0, 2)))
          .isEqualTo("the count of state (0, 2) does not fit 64 bits");
      BigInteger exact = BigInteger.ONE.shiftLeft(126);
      assertThat(twice.exactCounts().get(0, 3)).isEqualTo(exact);
      assertThat(twice.countsModulo(Long.MAX_VALUE - 24).get(0, 3))
          .isEqualTo(exact.mod(BigInteger.valueOf(Long.MAX_VALUE - 24)).longValue());
      assertThrows(
          ArithmeticException.class,
          () -> dp.moves((next, row, column) -> next.addTimes(huge, row, column + 1))
              .from(0, 1)
              .counts()
              .sum());
      assertThrows(ArithmeticException.class, () -> dp.longs(at -> huge).sum());
      assertThat(dp.longs((at, row, column) -> row == 0 ? huge : -huge).sum()).isEqualTo(0);
      assertThat(
              messageOf(ArithmeticException.class, () -> dp.longs(at -> huge).toGrid(ROW, COLUMN)))
          .endsWith("at (0, 0) does not fit 32 bits");
    }
  }

  @Test
  void options_atTheEndsOfTheirRange_areNotTakenForWithdrawnOnes() {
    for (StateDp dp : BOTH) {
      for (long cost : new long[] {-(1L << 60), (1L << 60) - 1}) {
        DpFunctions.Visit2<DpView.Options> options = (at, row, column) -> {
          at.option(cost).plus(row, 0).plus(row, 0);
          at.option(cost).minus(row, 0);
          if (column > 1) {
            at.option(cost).plus(row, 1);
            at.option(cost).minus(row, 1);
          }
          if (column == 3) {
            at.option(cost);
          }
        };
        for (OptionTable table : List.of(dp.minimize(options), dp.maximize(options))) {
          assertThat(table.get(0, 2)).isEmpty();
          assertThat(table.plan(0, 3).orElseThrow().value()).isEqualTo(cost);
        }
      }
    }
  }

  @Test
  void recurrence_thatThrows_leavesTheTableUsable() {
    for (StateDp dp : BOTH) {
      AtomicBoolean fails = new AtomicBoolean(true);
      StateTable.OfLong ways = dp.moves((next, row, column) -> {
            next.add(row + 1, column);
            if (column == 2 && fails.getAndSet(false)) {
              throw new UnsupportedOperationException();
            }
            next.add(row, column + 1);
          })
          .from(0, 1)
          .counts();
      assertThrows(UnsupportedOperationException.class, () -> ways.get(1, 3));
      assertThat(ways.get(1, 3)).isEqualTo(3);
    }
  }

  @Test
  void noStartsOrNoOptions_isAnEmptyAnswer() {
    for (StateDp dp : BOTH) {
      assertThat(dp.moves(next -> next.add(1, 3)).fromAll(List.of()).counts().sum())
          .isEqualTo(0);
      OptionTable none = dp.minimize((at, row, column) -> at.option(1).plus(row - 1, column));
      assertThat(none.get(1, 1)).isEmpty();
      assertThat(none.plan(1, 1)).isEqualTo(Outcome.impossible());
      assertThat(none.orElse(-2).get(1, 1)).isEqualTo(-2);
      assertThat(none.orElse(-2).where(ROW, 1).sum()).isEqualTo(-6);
      assertThat(none.best()).isEqualTo(Outcome.impossible());
    }
  }

  @Test
  void toGrid_takesAnyTwoAxes() {
    StateTable.OfLong table = SMALL.sweep(COLUMN).longs((at, row, column) -> 10L * row + column);
    assertThat(table.toGrid(ROW, COLUMN)).isEqualTo(IntGrid.parse("1 2 3\n11 12 13"));
    assertThat(table.where(COLUMN, 2, 3).toGrid(COLUMN, ROW))
        .isEqualTo(IntGrid.parse("2 12\n3 13"));
  }

  @Test
  void doubles_areOrderedAndSummed() {
    for (StateDp dp : BOTH) {
      StateTable.OfDouble halves = dp.doubles((at, row, column) ->
          row == 0 ? at.doubleValueOr(row, column - 1, -8) / 2 : -at.doubleValue(0, column));
      assertThat(Stream.of(0, 1)
              .flatMap(row -> Stream.of(1, 2, 3).map(column -> halves.get(row, column)))
              .toList())
          .containsExactly(-4.0, -2.0, -1.0, 4.0, 2.0, 1.0)
          .inOrder();
      assertThat(halves.where(ROW, 0).greatest().toString()).isEqualTo("-1.0 at [0, 3]");
      assertThat(halves.least().value()).isEqualTo(-4.0);
      assertThat(halves.where(ROW, 1).sum()).isEqualTo(7.0);
    }
  }

  @Test
  void plan_ofAMatrixChain_isItsTreeInPreorder() {
    int[] sides = {30, 35, 15, 5, 10, 20, 25};
    Axis from = Axis.below(6);
    StateDp spans = StateDp.over(from, Axis.below(6));
    for (StateDp dp : List.of(spans, spans.sweep(from))) {
      DpPlan plan = dp.minimize((at, i, j) -> {
            if (i == j) {
              at.option(0).label(-1);
            }
            for (int k = i; k < j; k++) {
              at.option((long) sides[i] * sides[k + 1] * sides[j + 1])
                  .label(k)
                  .plus(i, k)
                  .plus(k + 1, j);
            }
          })
          .plan(0, 5)
          .orElseThrow();
      assertThat(plan.value()).isEqualTo(15125);
      assertThat(plan.choices().stream().mapToLong(DpPlan.Choice::cost).sum()).isEqualTo(15125);
      assertThat(plan.choices().stream().map(DpPlan.Choice::label).toList())
          .containsExactly(2, 0, -1, 1, -1, -1, 4, 3, -1, -1, -1)
          .inOrder();
      assertThat(plan.choices().get(6).state().get(0)).isEqualTo(3);
    }
  }
}
