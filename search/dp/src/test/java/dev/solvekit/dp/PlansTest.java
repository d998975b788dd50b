package dev.solvekit.dp;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The plans and entries that a table hands out. */
final class PlansTest {
  /** Each state pays its number, and goes on to the one before. */
  private static OptionTable countdown(int states) {
    return StateDp.over(Axis.below(states)).maximize((at, n) -> {
      if (n == 0) {
        at.option(0);
      }
      at.option(n).label(7).plus(n - 1);
    });
  }

  private static DpPlan plan(int from) {
    return countdown(5).plan(from).orElseThrow();
  }

  @Test
  void best_ofAMaximum_isTheGreatestState() {
    assertThat(countdown(5).best().orElseThrow().value()).isEqualTo(10);
  }

  @Test
  void best_ofALargeSweep_leadsBackToItsFirstState() {
    OptionTable table = StateDp.over(Axis.below(30), Axis.below(100), Axis.below(100))
        .sweep()
        .minimize((at, a, b, c) -> {
          if (a == 0) {
            at.option(b + c);
          }
          at.option(-1).plus(a - 1, b, c);
        });

    List<DpPlan.Choice> choices = table.best().orElseThrow().choices();

    assertThat(choices).hasSize(30);
    assertThat(choices.get(29).state()).containsExactly(0, 0, 0);
  }

  @Test
  void plan_ofAFilledTable_stillCountsAgainstTheBudget() {
    OptionTable table = countdown(100_000);
    assertThat(table.get(99_999)).hasValue(99_999L * 100_000 / 2);

    assertThat(table.plan(Budget.unlimited().withMaxNodes(10), 99_999))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
    assertThat(table.plan(Budget.unlimited().withMaxMemory(2 << 20), 99_999))
        .isEqualTo(Outcome.stopped(StopReason.MEMORY));
  }

  @Test
  void plansAndEntries_areValues() {
    StateTable.OfLong squares = StateDp.over(Axis.between(-1, 2)).longs((at, n) -> (long) n * n);

    new EqualsTester()
        .addEqualityGroup(plan(2), plan(2))
        .addEqualityGroup(plan(1))
        .addEqualityGroup(plan(2).choices().get(1), plan(1).choices().get(0))
        .addEqualityGroup(plan(2).choices().get(0))
        .addEqualityGroup(squares.least(), squares.least())
        .addEqualityGroup(squares.greatest())
        .testEquals();
    assertThat(plan(1).toString()).isEqualTo("1 by option 7 at (1) -> option 0 at (0)");
  }
}
