package dev.solvekit.dp.counting;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

final class BigCountTest {
  @Test
  void setSum_ofAllOnesAndOne_carriesThroughEveryDigit() {
    Memory memory = Meter.start(Budget.unlimited()).memory();
    BigCount one = new BigCount().set(1);
    BigCount allOnes = new BigCount();
    BigCount next = new BigCount();
    for (int bits = 1; bits <= 300; bits++) {
      allOnes.setSum(allOnes, allOnes, memory);
      allOnes.setSum(allOnes, one, memory);
      next.setSum(one, allOnes, memory);

      assertThat(next.toBigInteger()).isEqualTo(BigInteger.ONE.shiftLeft(bits));
    }
  }
}
