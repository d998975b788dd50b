package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import dev.solvekit.testing.BudgetContract;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;

final class BudgetTest extends BudgetContract {
  @Override
  protected List<Search> searches() {
    return List.of(
        Search.solving("a loop", budget -> spend(20_000, budget)),
        Search.solving("phases", BudgetTest::spendInPhases),
        Search.solving("workers", BudgetTest::spendOnThreads).inConstantMemory());
  }

  static Outcome<Integer> spend(int nodes, Budget budget) {
    return Meter.run(budget, meter -> {
      meter.memory().reserve(100);
      tick(meter, nodes);
      return Outcome.solved(nodes);
    });
  }

  private static Outcome<Integer> spendInPhases(Budget budget) {
    Phases phases = Phases.under(budget);
    Outcome<Integer> last = Outcome.solved(0);
    for (int i = 0; i < 20 && last instanceof Outcome.Solved; i++) {
      last = phases.solve(left -> spend(1000, left));
    }
    return last;
  }

  private static Outcome<Integer> spendOnThreads(Budget budget) {
    return Meter.run(budget, meter -> {
      Workers.forEach(Threads.of(3), meter, 20, (task, worker) -> tick(worker.meter(), 1000));
      return Outcome.solved(0);
    });
  }

  private static void tick(Meter meter, int nodes) {
    for (int i = 0; i < nodes; i++) {
      meter.tick();
    }
  }

  @Test
  void with_keepsTheOtherLimitsAndLeavesTheOriginal() {
    Budget timed = Budget.timeout(Duration.ofSeconds(1));
    Budget all = timed.withMaxNodes(2).withMaxMemory(3).withDeadline(Instant.EPOCH);

    assertThat(timed.toString()).isEqualTo("Budget{timeout=PT1S}");
    assertThat(all.toString())
        .isEqualTo("Budget{timeout=PT1S, deadline=1970-01-01T00:00:00Z, maxNodes=2, maxMemory=3}");
  }

  @Test
  void with_negativeLimit_isRefused() {
    Budget free = Budget.unlimited();
    assertThrows(IllegalArgumentException.class, () -> free.withMaxNodes(-1));
    assertThrows(IllegalArgumentException.class, () -> free.withMaxMemory(-1));
    assertThrows(IllegalArgumentException.class, () -> free.withTimeout(Duration.ofNanos(-1)));
  }

  @Test
  void limits_beyondWhatNanosecondsHold_doNotWrap() {
    Budget ages = Budget.timeout(ChronoUnit.FOREVER.getDuration()).withDeadline(Instant.MAX);
    assertThat(spend(100, ages)).isEqualTo(Outcome.solved(100));
    assertThat(spend(100, ages.withDeadline(Instant.MIN)))
        .isEqualTo(Outcome.stopped(StopReason.TIME));
  }

  @Test
  void maxNodes_justEnough_finishes() {
    assertThat(spend(5000, Budget.unlimited().withMaxNodes(5000))).isEqualTo(Outcome.solved(5000));
    assertThat(spend(5001, Budget.unlimited().withMaxNodes(5000)).work().nodes())
        .isEqualTo(5000);
  }

  @Test
  void withCancellation_twice_heedsBothSignals() {
    Budget raised = Budget.unlimited().withCancellation(() -> true);
    Budget quiet = Budget.unlimited().withCancellation(() -> false);

    assertThat(raised.withCancellation(() -> false).isCancelled()).isTrue();
    assertThat(quiet.withCancellation(() -> true).isCancelled()).isTrue();
    assertThat(quiet.withCancellation(() -> false).isCancelled()).isFalse();
  }
}
