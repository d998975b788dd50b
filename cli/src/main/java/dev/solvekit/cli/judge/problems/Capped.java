package dev.solvekit.cli.judge.problems;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import java.util.Optional;

/** For the judge, passing a problem's own cap is an answer; passing the budget is not. */
final class Capped {
  private Capped() {}

  /**
   * Returns the solution, or nothing if there is none within the cap.
   *
   * @throws dev.solvekit.core.StoppedException if the budget stopped the search
   */
  static <T> Optional<T> solution(Outcome<T> outcome) {
    return outcome instanceof Outcome.Impossible || isPastCap(outcome)
        ? Optional.empty()
        : Optional.of(outcome.orElseThrow());
  }

  static boolean isPastCap(Outcome<?> outcome) {
    return outcome instanceof Outcome.Stopped<?> stopped && stopped.reason() == StopReason.CAP;
  }
}
