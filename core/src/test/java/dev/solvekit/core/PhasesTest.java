package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static java.time.Duration.ofMillis;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.testing.FakeClock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class PhasesTest {
  private final FakeClock clock = FakeClock.standingStill();

  @Test
  void aPhase_getsWhatIsLeftAndReportsTheWhole() {
    Phases phases = Phases.under(Budget.timeout(ofMillis(100)).withMaxNodes(50).withClock(clock));
    phases.solve(left -> BudgetTest.spend(20, left));
    clock.advance(ofMillis(30));

    Count last = phases.count(left -> {
      assertThat(left.timeout()).hasValue(ofMillis(70));
      assertThat(left.maxNodes()).hasValue(30);
      return Count.exactly(1).withWork(Work.of(5, ofMillis(0), 40));
    });

    assertThat(last.work()).isEqualTo(Work.of(25, ofMillis(30), 100));
    assertThat(phases.work()).isEqualTo(last.work());
  }

  @Test
  void aPhase_afterTheTimeIsUp_stopsAtOnce() {
    Phases phases = Phases.under(Budget.timeout(ofMillis(100)).withClock(clock));
    clock.advance(ofMillis(101));

    assertThat(phases.solve(left -> BudgetTest.spend(1, left)))
        .isEqualTo(Outcome.stopped(StopReason.TIME));
  }

  @Test
  void aLongPhase_reportsWhileItRunsAndCountsTheEarlierOnes() {
    List<Long> heard = new ArrayList<>();
    Phases phases = Phases.under(
        Budget.unlimited().withClock(clock).withProgressListener(work -> heard.add(work.nodes())));
    phases.solve(left -> BudgetTest.spend(10, left));
    phases.solve(left -> Meter.run(left, meter -> {
      clock.advance(ofMillis(150));
      meter.check();
      meter.spend(5);
      return Outcome.solved("done");
    }));

    assertThat(heard.get(0)).isEqualTo(10);
  }

  @Test
  void manyShortPhases_stillReportTenTimesASecond() {
    List<Long> heard = new ArrayList<>();
    Phases phases = Phases.under(
        Budget.unlimited().withClock(clock).withProgressListener(work -> heard.add(work.nodes())));
    for (int i = 0; i < 7; i++) {
      clock.advance(ofMillis(50));
      phases.solve(left -> BudgetTest.spend(10, left));
    }

    assertThat(heard).containsExactly(20L, 40L, 60L).inOrder();
  }
}
