package dev.solvekit.statespace;

import dev.solvekit.statespace.dense.Itinerary;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A route, and the cost of its dearest move. Immutable if the states and the moves are.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class Bottleneck<S, M> {
  private final long cost;
  private final Route<S, M> route;

  Bottleneck(Itinerary<S, M> itinerary) {
    cost = Arrays.stream(itinerary.costs).max().orElse(0);
    route = Route.along(itinerary);
  }

  /** Returns the cost of the dearest move, or 0 if the route has no moves. */
  public long cost() {
    return cost;
  }

  /** Returns the route. Its own cost is the sum over its moves, and need not be the least. */
  public Route<S, M> route() {
    return route;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bottleneck<?, ?> that && cost == that.cost && route.equals(that.route);
  }

  @Override
  public int hashCode() {
    return 31 * route.hashCode() + Long.hashCode(cost);
  }

  @Override
  public String toString() {
    return "Bottleneck[" + cost + ", " + route + "]";
  }
}
