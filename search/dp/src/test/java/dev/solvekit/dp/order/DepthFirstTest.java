package dev.solvekit.dp.order;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.internal.Meter;
import org.junit.jupiter.api.Test;

final class DepthFirstTest {
  @Test
  void values_thatLookLikeMarks_areStillValues() {
    Meter meter = Meter.start(Budget.unlimited());
    DepthFirst memo = new DepthFirst(cycle -> new IllegalStateException());
    memo.allocate(10, meter.memory());
    for (int state = 0; state < 9; state++) {
      memo.open(state, meter);
      assertThat(memo.isClosed(state)).isFalse();
      assertThat(memo.close(state, DepthFirst.KEY ^ state)).isEqualTo(DepthFirst.NONE);
      assertThat(memo.isClosed(state)).isTrue();
      assertThat(memo.valueOf(state)).isEqualTo(DepthFirst.KEY ^ state);
    }
    assertThat(memo.isClosed(9)).isFalse();
  }
}
