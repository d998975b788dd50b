package dev.solvekit.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

final class InputFormatExceptionTest {
  @Test
  void in_countsEveryKindOfLineEndAndWholeCodePoints() {
    InputFormatException fault = InputFormatException.in("a\nb\r\nc\r🧩x", 9, "no");

    assertThat(fault.line()).isEqualTo(4);
    assertThat(fault.column()).isEqualTo(2);
    assertThat(fault.problem()).isEqualTo("no");
    assertThat(InputFormatException.in("a\r", 2, "no").line()).isEqualTo(2);
  }

  @Test
  void startingAt_shiftsColumnsOnTheFirstLineOnly() {
    assertThat(InputFormatException.at(1, 3, "no").startingAt(10, 5))
        .hasMessageThat()
        .isEqualTo("line 10, column 7: no");
    assertThat(InputFormatException.at(2, 3, "no").startingAt(10, 5))
        .hasMessageThat()
        .isEqualTo("line 11, column 3: no");
  }

  @Test
  void places_beforeTheFirst_areRefused() {
    assertThrows(IllegalArgumentException.class, () -> InputFormatException.at(0, 1, "no"));
    assertThrows(IllegalArgumentException.class, () -> InputFormatException.at(1, 0, "no"));
    assertThrows(IllegalArgumentException.class, () -> InputFormatException.in("a", 2, "no"));
  }
}
