package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Visitor;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Searches;
import dev.solvekit.statespace.graph.Space;
import java.util.List;
import java.util.function.Predicate;

/**
 * Questions about all the states that can be reached from the starts of a space. States with one
 * canonical form count once.
 *
 * <pre>{@code
 * Count residues = PackedSpace.of((n, next) -> next.add(n * 3 % 101)).from(1).reachable().count();
 * }</pre>
 *
 * <p>Each question is one search, which holds every state and counts a node for each. Immutable,
 * and thread-safe if its functions are.
 *
 * @param <S> a state
 */
public final class Reachable<S> {
  private final Space<S, ?> space;
  private final Query.Limits limits;

  Reachable(Space<S, ?> space) {
    this(space, Query.Limits.NONE);
  }

  private Reachable(Space<S, ?> space, Query.Limits limits) {
    this.space = space;
    this.limits = limits;
  }

  /**
   * Returns these questions with a cap on the depth. If states lie beyond, the counts end stopped,
   * and the distances are not {@linkplain Distances#isComplete complete}.
   */
  public Reachable<S> maxMoves(int moves) {
    return new Reachable<>(space, limits.withMaxMoves(moves));
  }

  /**
   * Returns these questions with a cap on a route's cost, for {@link #leastCosts} and
   * {@link #fewestMoves}. The others refuse it.
   */
  public Reachable<S> maxCost(long cost) {
    return new Reachable<>(space, limits.withMaxCost(cost));
  }

  /**
   * Returns these questions with threads that share each layer of {@link #count} and
   * {@link #statesPerDepth}, in a {@link StateSpace} or a {@link PackedSpace}.
   */
  public Reachable<S> threads(Threads threads) {
    return new Reachable<>(space, limits.withThreads(threads));
  }

  /** Counts the states, with no limit but the default on memory. */
  public Count count() {
    return count(Budget.unlimited());
  }

  /** Counts the states; if it is stopped, those of the layers that it finished. */
  public Count count(Budget budget) {
    return Query.total(statesPerDepth(budget));
  }

  /** Counts the states at each depth, with no limit but the default on memory. */
  public Outcome<List<Long>> statesPerDepth() {
    return statesPerDepth(Budget.unlimited());
  }

  /** Counts the states at each depth from 0. The best so far is the layers that were finished. */
  public Outcome<List<Long>> statesPerDepth(Budget budget) {
    refuseMaxCost();
    return Query.walk(
        budget, attempt -> space.walk(limits.threads(), attempt.meter()), limits::maxMoves);
  }

  /** Visits the states, with no limit but the default on memory. */
  public Count forEachState(Visitor<? super S> visitor) {
    return forEachState(Budget.unlimited(), visitor);
  }

  /** Visits each state in its canonical form, the nearest first, and counts those visited. */
  public Count forEachState(Budget budget, Visitor<? super S> visitor) {
    requireNonNull(visitor);
    refuseMaxCost();
    long[] visited = {0};
    Outcome<?> walk = Query.walk(
        budget,
        attempt -> {
          Predicate<S> visitorStops = state -> {
            attempt.meter().checkSignals();
            visited[0]++;
            return !visitor.visit(state);
          };
          return space.walkUntil(visitorStops, attempt.meter());
        },
        limits::maxMoves);
    return Query.countOf(walk, visited[0]);
  }

  /** Returns the fewest moves to each state, with no limit but the default on memory. */
  public Outcome<Distances<S>> fewestMoves() {
    return fewestMoves(Budget.unlimited());
  }

  /** Returns the fewest moves to each state. States beyond a cap are left unreached. */
  public Outcome<Distances<S>> fewestMoves(Budget budget) {
    return distances(Measure.MOVES, budget);
  }

  /** Returns the least cost to each state, with no limit but the default on memory. */
  public Outcome<Distances<S>> leastCosts() {
    return leastCosts(Budget.unlimited());
  }

  /** Returns the least cost to each state. States beyond a cap are left unreached. */
  public Outcome<Distances<S>> leastCosts(Budget budget) {
    return distances(Measure.COST, budget);
  }

  /** Returns where a walk of exactly so many moves can end, with the default on memory. */
  public Outcome<List<S>> afterExactly(long moves) {
    return afterExactly(moves, Budget.unlimited());
  }

  /**
   * Returns the states at which a walk of exactly so many moves can end, in no stated order. A walk
   * may pass a state again. Once the ends repeat, more moves take no more time.
   */
  public Outcome<List<S>> afterExactly(long moves, Budget budget) {
    checkArgument(moves >= 0, "negative number of moves: %s", moves);
    refuseMaxCost();
    return Attempt.run(budget, attempt -> {
      StateGraph<S, ?> graph = space.open(attempt.meter());
      return new Searches(graph, null, limits, attempt).afterExactly(moves, (ends, searched) -> {
        ImmutableList.Builder<S> states = ImmutableList.builder();
        ends.forEach(id -> states.add(graph.state(searched.origin(id))));
        return states.build();
      });
    });
  }

  private Outcome<Distances<S>> distances(Measure measure, Budget budget) {
    return Attempt.run(budget, attempt -> {
      StateGraph<S, ?> graph = space.open(attempt.meter());
      return new Searches(graph, null, limits, attempt)
          .distances(measure, 0, null)
          .map(index -> new Distances<>(graph, index));
    });
  }

  private void refuseMaxCost() {
    checkState(!limits.capsCost(), "only fewestMoves() and leastCosts() take maxCost()");
  }
}
