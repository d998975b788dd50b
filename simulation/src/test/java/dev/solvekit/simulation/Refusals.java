package dev.solvekit.simulation;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.InputFormatException;
import org.junit.jupiter.api.function.Executable;

/** Assertions on errors. */
public final class Refusals {
  private Refusals() {}

  public static void assertRefused(Executable call, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .isEqualTo(message);
  }

  /** Asserts that {@code call} finds {@code problem} at a column of the first line. */
  public static void assertMisread(Executable call, int column, String problem) {
    assertThat(assertThrows(InputFormatException.class, call))
        .hasMessageThat()
        .isEqualTo("line 1, column " + column + ": " + problem);
  }
}
