package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import org.junit.jupiter.api.function.Executable;

/** Assertions that many tests share. */
public final class Expect {
  private Expect() {}

  public static void badArgument(Executable call, String message) {
    fails(IllegalArgumentException.class, call, message);
  }

  public static void badState(Executable call, String message) {
    fails(IllegalStateException.class, call, message);
  }

  public static void badText(Executable call, int line, int column, String problem) {
    fails(InputFormatException.class, call, "line " + line + ", column " + column + ": " + problem);
  }

  private static void fails(Class<? extends Throwable> type, Executable call, String message) {
    assertThat(assertThrows(type, call)).hasMessageThat().isEqualTo(message);
  }

  /** Returns the outcome of a search that its cap stopped, having proved {@code lowerBound}. */
  public static Outcome<Object> capped(long lowerBound) {
    return Outcome.stopped(StopReason.CAP).withLowerBound(lowerBound);
  }
}
