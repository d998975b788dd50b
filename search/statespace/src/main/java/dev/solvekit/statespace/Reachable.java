package dev.solvekit.statespace;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Visitor;
import dev.solvekit.statespace.graph.Decoder;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import java.util.List;

/**
 * Questions about all the states that can be reached from the starts of a space. States with one
 * canonical form count once.
 *
 * <pre>{@code
 * Count residues = PackedSpace.of((n, next) -> next.add(n * 3 % 101)).from(1).reachable().count();
 * }</pre>
 *
 * <p>Each question is one breadth-first search, which holds every state and counts a node for each.
 * Immutable, and thread-safe if its functions are.
 *
 * @param <S> a state
 */
public final class Reachable<S> {
  private final Rules rules;
  private final Decoder<S, ?> decoder;
  private final Query.Limits limits;

  Reachable(Rules rules, Decoder<S, ?> decoder, Query.Limits limits) {
    this.rules = rules;
    this.decoder = decoder;
    this.limits = limits;
  }

  /** Returns these questions with a cap on the depth. If states lie beyond, they end stopped. */
  public Reachable<S> maxMoves(int moves) {
    return new Reachable<>(rules, decoder, limits.withMaxMoves(moves));
  }

  /**
   * Returns these questions with threads that share each layer, except in {@link #forEachState}.
   */
  public Reachable<S> threads(Threads threads) {
    return new Reachable<>(rules, decoder, limits.withThreads(threads));
  }

  /** Counts the states, with no limit but the default on memory. */
  public Count count() {
    return count(Budget.unlimited());
  }

  /** Counts the states; if it is stopped, those of the layers that it finished. */
  public Count count(Budget budget) {
    return Query.countStates(budget, attempt -> new Query(rules, Goal.NONE, null, limits));
  }

  /** Counts the states at each depth, with no limit but the default on memory. */
  public Outcome<List<Long>> statesPerDepth() {
    return statesPerDepth(Budget.unlimited());
  }

  /** Counts the states at each depth from 0. The best so far is the layers that were finished. */
  public Outcome<List<Long>> statesPerDepth(Budget budget) {
    return Query.statesPerDepth(budget, attempt -> new Query(rules, Goal.NONE, null, limits));
  }

  /** Visits the states, with no limit but the default on memory. */
  public Count forEachState(Visitor<? super S> visitor) {
    return forEachState(Budget.unlimited(), visitor);
  }

  /** Visits each state in its canonical form, the nearest first, and counts those visited. */
  public Count forEachState(Budget budget, Visitor<? super S> visitor) {
    requireNonNull(visitor);
    long[] visited = {0};
    Outcome<?> walk = Query.statesPerDepth(budget, attempt -> {
      Goal visitorStops = (states, id) -> {
        attempt.meter().checkSignals();
        visited[0]++;
        return !visitor.visit(decoder.state(states, id));
      };
      return new Query(rules, visitorStops, null, limits.withThreads(Threads.one()));
    });
    return Query.countOf(walk, visited[0]);
  }
}
