package dev.solvekit.statespace;

import dev.solvekit.statespace.graph.Batch;
import dev.solvekit.statespace.graph.States;
import java.util.ArrayList;
import java.util.List;

/** Puts the states and the labels of a search back into the caller's types. */
interface Vocabulary<S, M> {
  S state(States states, int index);

  M move(S from, int label);

  default Route<S, M> route(Batch trail) {
    List<S> states = new ArrayList<>(List.of(state(trail, 0)));
    List<M> moves = new ArrayList<>();
    long cost = 0;
    for (int step = 1; step < trail.size(); step++) {
      moves.add(move(states.get(step - 1), trail.label(step)));
      states.add(state(trail, step));
      long sum = cost + trail.cost(step);
      cost = cost == Route.OVERFLOWED || sum < 0 ? Route.OVERFLOWED : sum;
    }
    return new Route<>(states, moves, cost);
  }
}
