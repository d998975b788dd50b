package dev.solvekit.simulation;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.function.Function;

/**
 * The state of a run after a turn. Immutable if the state is.
 *
 * @param number the turns played so far; 0 at the start
 * @param state the state after them
 * @param <S> the type of the state
 */
public record Turn<S>(long number, S state) {
  /** Refuses a negative number. */
  public Turn {
    checkArgument(number >= 0, "negative turn: %s", number);
    requireNonNull(state);
  }

  /** Returns the same turn with its state put through {@code mapper}. */
  public <R> Turn<R> map(Function<? super S, ? extends R> mapper) {
    return new Turn<>(number, mapper.apply(state));
  }
}
