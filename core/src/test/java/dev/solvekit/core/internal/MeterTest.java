package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.Budget;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.FakeClock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class MeterTest {
  private final FakeClock clock = FakeClock.standingStill();
  private final AtomicInteger looks = new AtomicInteger();
  private final Budget watched =
      Budget.unlimited().withClock(clock).withCancellation(() -> looks.incrementAndGet() < 0);

  @Test
  void quickNodes_areCheckedSeldom() {
    Meter meter = Meter.start(watched);
    for (int i = 0; i < 100 * Meter.MAX_STRIDE; i++) {
      meter.tick();
    }
    assertThat(looks.get()).isAtMost(105);
    assertThat(meter.work().nodes()).isEqualTo(100 * Meter.MAX_STRIDE);
  }

  @Test
  void nodesThatTurnSlow_overshootTheTimeoutByOneAtMost() {
    Meter meter = Meter.start(watched.withTimeout(Duration.ofSeconds(100)));
    for (int i = 0; i < 10_000; i++) {
      meter.tick();
    }
    assertThrows(LimitReached.class, () -> {
      while (true) {
        meter.tick();
        clock.advance(Duration.ofMillis(10));
      }
    });
    assertThat(meter.work().elapsed()).isEqualTo(Duration.ofSeconds(100));
  }

  @Test
  void spend_moreThanIsLeft_chargesNothing() {
    Meter meter = Meter.start(Budget.unlimited().withMaxNodes(500));
    meter.spend(256);

    assertThat(assertThrows(LimitReached.class, () -> meter.spend(245)).reason())
        .isEqualTo(StopReason.NODES);
    assertThat(meter.nodes()).isEqualTo(256);
    meter.spend(244);
    assertThat(meter.nodes()).isEqualTo(500);
    assertThat(meter.work().nodes()).isEqualTo(500);
  }

  @Test
  void refund_letsTheNodesBeSpentAgain() {
    Meter meter = Meter.start(Budget.unlimited().withMaxNodes(10));
    meter.spend(7);
    meter.refund(5);
    meter.spend(8);
    assertThat(meter.nodes()).isEqualTo(10);
    assertThat(meter.work().nodes()).isEqualTo(10);
    assertThat(Meter.stopReasonOf(meter::tick)).isPresent();
  }
}
