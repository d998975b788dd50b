package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.dp.GridDpTest.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Axis;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each form in which a recurrence reads a state, or moves to one. */
final class StateReadsTest {
  private static List<StateDp> bothOrders(int arity) {
    StateDp dp =
        StateDp.over(Stream.generate(() -> Axis.below(4)).limit(arity).toArray(Axis[]::new));
    return List.of(dp, dp.sweep());
  }

  @Test
  void value_ofTwoOrThreeNumbers() {
    for (StateDp dp : bothOrders(2)) {
      assertThat(dp.longs((at, a, b) -> a == 0 ? b : 10 * at.value(a - 1, b)).get(3, 2))
          .isEqualTo(2000);
    }
    for (StateDp dp : bothOrders(3)) {
      assertThat(dp.longs((at, a, b, c) -> a == 0 ? 10L * b + c : 2 * at.value(a - 1, c, b))
              .get(3, 1, 2))
          .isEqualTo(8 * 21);
    }
  }

  @Test
  void doubleValueOr_fallsBackOutsideTheAxes() {
    for (StateDp dp : bothOrders(1)) {
      assertThat(dp.doubles((at, a) -> at.doubleValueOr(a - 1, 1) / 2).get(2)).isEqualTo(0.125);
    }
    for (StateDp dp : bothOrders(3)) {
      assertThat(
              dp.doubles((at, a, b, c) -> at.doubleValueOr(a, b - 1, c, c) / 2).get(0, 1, 3))
          .isEqualTo(0.75);
    }
  }

  @Test
  void threeNumbers_ofASweepThatDescends() {
    Axis last = Axis.below(4);
    StateDp dp = StateDp.over(Axis.below(2), Axis.below(2), last).sweep(last);
    StateTable.OfDouble chances = dp.moves((next, a, b, c) -> next.addTimes(0.5, a, b, c - 1))
        .from(1, 0, 3)
        .probabilities();
    OptionTable costs = dp.minimize((at, a, b, c) -> {
      if (c == 3) {
        at.option(10L * a);
      }
      at.option(c).plus(a, b, c + 1);
    });

    assertThat(chances.get(1, 0, 0)).isEqualTo(0.125);
    assertThat(costs.get(1, 0, 0)).hasValue(10 + 2 + 1);
  }

  @Test
  void stateWithNoOption_givesTheFallback_orAnError() {
    for (StateDp dp : bothOrders(1)) {
      OptionTable lenient = dp.minimize((at, n) -> {
        if (n > 0) {
          at.option(at.valueOr(n - 1, 50) + 1);
        }
      });
      OptionTable strict = dp.minimize((at, n) -> {
        if (n > 0) {
          at.option(at.value(n - 1));
        }
      });

      assertThat(lenient.get(3)).hasValue(53);
      assertThat(assertThrows(IllegalStateException.class, () -> strict.get(1)))
          .hasMessageThat()
          .isEqualTo("state (1) reads the value of one that has no option; use valueOr");
    }
  }

  @Test
  void value_outsideALeadingAxis_namesTheWholeState() {
    for (StateDp dp : bothOrders(4)) {
      assertRefused(
          "state (0, 0, 0, 0) reads (-1, 0, 0, 0), which is outside"
              + " [axis 0..3, axis 0..3, axis 0..3, axis 0..3]; add a base case, or use valueOr",
          () -> dp.longs(at -> at.value(-1, 0, 0, 0)).get(0, 0, 0, 0));
    }
  }
}
