package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.statespace.dense.Itinerary;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Moves from a start, with the states that they pass through. Move {@code i} leads from state
 * {@code i} to state {@code i + 1}. Immutable if the states and the moves are.
 *
 * <pre>{@code
 * Route<Integer, Integer> route =
 *     StateSpace.<Integer>of(n -> List.of(n + 1, 2 * n)).from(1).toState(6).shortest().orElseThrow();
 * List<Integer> states = route.states(); // [1, 2, 3, 6]
 * }</pre>
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class Route<S, M> {
  /** Stands for a cost that is no {@code long}, which a search for the fewest moves can meet. */
  private static final long OVERFLOWED = -1;

  private final List<S> states;
  private final List<M> moves;
  private final long cost;

  private Route(List<? extends S> states, List<? extends M> moves, long cost) {
    checkArgument(
        states.size() == moves.size() + 1,
        "%s moves need one more state than that, not %s",
        moves.size(),
        states.size());
    this.states = List.copyOf(states);
    this.moves = List.copyOf(moves);
    this.cost = cost;
  }

  /** Returns the route with these states and moves, at a total of {@code cost}. */
  public static <S, M> Route<S, M> of(
      List<? extends S> states, List<? extends M> moves, long cost) {
    checkArgument(cost >= 0, "negative cost: %s", cost);
    return new Route<>(states, moves, cost);
  }

  /** Returns the route that a search found, in the caller's types. */
  static <S, M> Route<S, M> along(Itinerary<S, M> found) {
    long cost = 0;
    for (long more : found.costs) {
      cost = cost == OVERFLOWED || cost + more < 0 ? OVERFLOWED : cost + more;
    }
    return new Route<>(found.states, found.moves, cost);
  }

  /** Returns the states, from the start to the end. */
  public List<S> states() {
    return states;
  }

  /** Returns the labels of the moves. */
  public List<M> moves() {
    return moves;
  }

  /** Returns the last state. */
  public S end() {
    return states.get(moves.size());
  }

  /** Returns the number of moves. */
  public int length() {
    return moves.size();
  }

  /**
   * Returns the costs of the moves together.
   *
   * @throws ArithmeticException if that is no {@code long}, which cannot happen to a cheapest route
   */
  public long cost() {
    if (cost == OVERFLOWED) {
      throw new ArithmeticException("the route costs more than " + Long.MAX_VALUE);
    }
    return cost;
  }

  /** Returns the same route in other words, such as with packed states unpacked. */
  public <T, N> Route<T, N> map(
      Function<? super S, ? extends T> ofState, Function<? super M, ? extends N> ofMove) {
    return new Route<>(
        states.stream().<T>map(ofState).toList(), moves.stream().<N>map(ofMove).toList(), cost);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Route<?, ?> route
        && cost == route.cost
        && states.equals(route.states)
        && moves.equals(route.moves);
  }

  @Override
  public int hashCode() {
    return Objects.hash(states, moves, cost);
  }

  @Override
  public String toString() {
    return "Route" + moves;
  }
}
