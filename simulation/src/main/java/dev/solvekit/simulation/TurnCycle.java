package dev.solvekit.simulation;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

/**
 * The proof that a run repeats for ever: {@code length} turns after {@code entry}, the state is the
 * same again. Immutable if the state is.
 *
 * <pre>
 *   0 - 1 - 2 - 3 - 4      entry: turn 2
 *           |       |      length: 6
 *           7 - 6 - 5
 * </pre>
 *
 * @param entry the first turn whose state comes back
 * @param length the fewest turns after which it does
 * @param <S> the type of the state
 */
public record TurnCycle<S>(Turn<S> entry, long length) {
  /** Refuses a length below 1. */
  public TurnCycle {
    requireNonNull(entry);
    checkArgument(length >= 1, "a cycle has at least one turn, not %s", length);
  }
}
