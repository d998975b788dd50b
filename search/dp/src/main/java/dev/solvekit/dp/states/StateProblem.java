package dev.solvekit.dp.states;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.dp.counting.Modulus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recurrence, and the order to solve it in.
 *
 * @param callback one of the {@code DpFunctions}, or with no {@code parameters} a JDK function
 * @param parameters how many numbers the callback takes after its view
 */
public record StateProblem(
    StateOrder order,
    boolean isSwept,
    Kind kind,
    Object callback,
    int parameters,
    @Nullable Modulus modulus) {
  /** What a loop stands on when it serves only to make others. */
  static final StateProblem NONE = new StateProblem(
      new StateOrder(new Ranking(List.of(Axis.below(1))), List.of()),
      false,
      Kind.LONGS,
      "",
      0,
      null);

  /** What the 64 bits of a state hold. */
  public enum Kind {
    LONGS,
    DOUBLES,
    /** One more than the state's rank if it has an object, and otherwise 0. */
    OBJECTS,
    /** The best option, or {@link StateProblem#noOption}. */
    LEAST,
    /** The best option, or {@link StateProblem#noOption}. */
    GREATEST
  }

  /** Returns what stands for a state without an option: the worst of all values. */
  public long noOption() {
    return kind == Kind.GREATEST ? ~StateReader.NONE : StateReader.NONE;
  }
}
