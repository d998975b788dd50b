package dev.solvekit.statespace.dense;

import java.util.List;

/**
 * A route in the caller's types, with the cost of each move. It owns its array.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class Itinerary<S, M> {
  public final List<S> states;
  public final List<M> moves;
  public final long[] costs;

  public Itinerary(List<S> states, List<M> moves, long[] costs) {
    this.states = states;
    this.moves = moves;
    this.costs = costs;
  }
}
