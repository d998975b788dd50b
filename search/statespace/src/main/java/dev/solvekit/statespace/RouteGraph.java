package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.ImmutableGraph;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.OptimalRoutes;
import dev.solvekit.statespace.dense.RouteCounts;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All the shortest, or all the cheapest, routes to a goal, as the graph of the moves that lie on
 * any of them. Its size follows the states, however many the routes are.
 *
 * <pre>{@code
 * RouteGraph<Integer, Integer> best = IntSpace.below(100, (n, next) -> {
 *       next.add(n + 1);
 *       next.add(n + 2);
 *     })
 *     .from(0)
 *     .toState(5)
 *     .allShortest()
 *     .orElseThrow();
 * BigInteger routes = best.count(); // 3
 * Set<Integer> passed = best.states(); // 0 to 5
 * }</pre>
 *
 * <p>If moves that cost 0 go round in a circle on a cheapest route, the routes are endless in
 * number: the counts and {@link #forEachRoute} then throw {@link IllegalStateException}. Immutable,
 * and thread-safe if the space's functions are.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class RouteGraph<S, M> {
  private final StateGraph<S, M> graph;
  private final OptimalRoutes routes;

  RouteGraph(StateGraph<S, M> graph, OptimalRoutes routes) {
    this.graph = graph;
    this.routes = routes;
  }

  /** Returns the moves of each route if they are the shortest, or its cost if the cheapest. */
  public long distance() {
    return routes.distance();
  }

  /** Returns the states that lie on any of the routes, in their canonical form. */
  public Set<S> states() {
    ImmutableSet.Builder<S> states = ImmutableSet.builderWithExpectedSize(routes.nodeCount());
    for (int node = 0; node < routes.nodeCount(); node++) {
      states.add(state(node));
    }
    return states.build();
  }

  /** Returns those states, with an edge wherever one of the routes has a move. */
  public ImmutableGraph<S> toGraph() {
    ImmutableGraph.Builder<S> edges =
        GraphBuilder.directed().allowsSelfLoops(true).immutable();
    for (int node = 0; node < routes.nodeCount(); node++) {
      S child = state(node);
      edges.addNode(child);
      routes.forEachParent(node, parent -> edges.putEdge(state(parent), child));
    }
    return edges.build();
  }

  /**
   * Returns the number of routes.
   *
   * @throws dev.solvekit.core.StoppedException if the thread is interrupted, or the heap too small
   */
  public BigInteger count() {
    return count(Budget.unlimited()).orElseThrow();
  }

  /** Returns the number of routes. It takes an addition, of numbers of any size, for each move. */
  public Outcome<BigInteger> count(Budget budget) {
    return Attempt.run(
        budget, attempt -> Outcome.solved(routes.count(RouteCounts.EXACT, attempt.meter())));
  }

  /**
   * Returns the number of routes modulo a positive number, in linear time.
   *
   * @throws dev.solvekit.core.StoppedException if the thread is interrupted, or the heap too small
   */
  public long countModulo(long modulus) {
    checkModulus(modulus);
    return Meter.run(Budget.unlimited(), meter -> Outcome.solved(routes.count(modulus, meter)))
        .orElseThrow()
        .longValue();
  }

  /** Visits the routes, with no limit but the default on memory. */
  public Count forEachRoute(Visitor<? super Route<S, M>> visitor) {
    return forEachRoute(Budget.unlimited(), visitor);
  }

  /** Visits each route once, in time that follows its length, and counts those visited. */
  public Count forEachRoute(Budget budget, Visitor<? super Route<S, M>> visitor) {
    requireNonNull(visitor);
    long[] visited = {0};
    Outcome<Long> ending = Attempt.run(budget, attempt -> {
      Meter meter = attempt.meter();
      Predicate<Trail> visit = trail -> {
        long held = meter.memory().held();
        Route<S, M> route = Route.along(graph.replay(trail, meter));
        meter.memory().release(meter.memory().held() - held);
        meter.checkSignals();
        visited[0]++;
        return visitor.visit(route);
      };
      return routes.forEach(visit, meter)
          ? Outcome.solved(visited[0])
          : Outcome.stopped(StopReason.VISITOR);
    });
    return Query.countOf(ending, visited[0]);
  }

  static long checkModulus(long modulus) {
    checkArgument(modulus >= 1, "a modulus must be positive, not %s", modulus);
    return modulus;
  }

  private S state(int node) {
    return graph.state(routes.origin(node));
  }

  @Override
  public String toString() {
    return "RouteGraph[distance " + distance() + "]";
  }
}
