package dev.solvekit.spark.contraction;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

final class StarsTest {
  @Test
  void rowsMissingFromScratch_areBlamedOnADirectoryThatIsNotShared() {
    Stars.checkAllFound(3, 3);
    assertThat(assertThrows(IllegalStateException.class, () -> Stars.checkAllFound(3, 2)))
        .hasMessageThat()
        .endsWith("found 2; the driver and all executors must share that directory");
  }
}
