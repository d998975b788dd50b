package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A space's own graph, which knows what its ids stand for. Once the searches are over, any number
 * of threads may call {@link #state}, {@link #idOf} and {@link #replay}.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public interface StateGraph<S, M> extends Graph {
  /** Returns the space's own estimates of the cost that remains, if it has any. */
  @Nullable
  Guide guide();

  S state(int id);

  /** Returns the id of {@code state}, or {@link #NONE}. */
  int idOf(S state);

  /** Returns a trail in the caller's types. Only the memory of {@code meter} is charged. */
  Itinerary<S, M> replay(Trail trail, Meter meter);
}
