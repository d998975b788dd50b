package dev.solvekit.statespace.graph;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.dense.StateGraph;
import java.util.function.Predicate;

/**
 * Any kind of state space, with its starts and goals: all that the exported questions know of it.
 * Immutable.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
@FunctionalInterface
public interface Space<S, M> {
  /** Returns a graph for one call. */
  StateGraph<S, M> open(Meter meter);

  /** Finds the fewest moves, by the breadth-first search that suits this kind of space. */
  default Outcome<Itinerary<S, M>> shortest(Query.Limits limits, Attempt attempt) {
    StateGraph<S, M> graph = open(attempt.meter());
    return new Searches(graph, null, limits, attempt)
        .best(Measure.MOVES)
        .map(trail -> graph.replay(trail, attempt.meter()));
  }

  /** Returns a breadth-first search of a space that has no goal. It need not use the threads. */
  default Bfs walk(Threads threads, Meter meter) {
    return open(meter).breadthFirst(/* keepsDistances= */ false, meter);
  }

  /** Returns a breadth-first search on one thread that asks {@code stop} about each state once. */
  default Bfs walkUntil(Predicate<S> stop, Meter meter) {
    StateGraph<S, M> graph = open(meter);
    return graph
        .withGoal(id -> stop.test(graph.state(id)))
        .breadthFirst(/* keepsDistances= */ false, meter);
  }
}
