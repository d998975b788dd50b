package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.dense.RouteCounts;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Searches;
import dev.solvekit.statespace.graph.Space;
import dev.solvekit.statespace.survey.StoredSurvey;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The questions about routes from the starts of a space to its goals. Every kind of space, and a
 * maze, gives one from {@code to}.
 *
 * <pre>{@code
 * Outcome<Route<Integer, Integer>> doubling = StateSpace.<Integer>of(n -> List.of(n + 1, 2 * n))
 *     .from(1)
 *     .to(n -> n == 100)
 *     .maxMoves(20)
 *     .shortest();
 * }</pre>
 *
 * <p>A route ends at the first goal that it meets, and two moves between the same states make two
 * routes. Each search takes time and memory in proportion to the states that it meets, and counts a
 * node for each that it expands. When it is stopped, its lower bound says how long, or how costly,
 * a route within the caps must be. A call without a {@link Budget} has no limit but the default on
 * memory. Immutable, and thread-safe if its functions are.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class RouteSearch<S, M> {
  private final Space<S, M> space;
  private final @Nullable ToLongFunction<? super S> estimate;
  private final Query.Limits limits;

  RouteSearch(Space<S, M> space) {
    this(space, null, Query.Limits.NONE);
  }

  private RouteSearch(
      Space<S, M> space, @Nullable ToLongFunction<? super S> estimate, Query.Limits limits) {
    this.space = space;
    this.estimate = estimate;
    this.limits = limits;
  }

  /**
   * Returns this search with an estimate of what remains, in place of any other: of the moves for
   * {@link #shortest}, which becomes an A* search, and of the cost for {@link #cheapest}. For those
   * two it must never be too high, but need not be consistent. {@code Long.MAX_VALUE} says that no
   * goal can be reached. The counts and {@link #leastBottleneck} do not use it.
   */
  public RouteSearch<S, M> guidedBy(ToLongFunction<? super S> estimate) {
    return new RouteSearch<>(space, requireNonNull(estimate), limits);
  }

  /**
   * Returns this search with a cap on a route's moves. The questions about costs may then meet a
   * state once for each number of moves.
   */
  public RouteSearch<S, M> maxMoves(int moves) {
    return new RouteSearch<>(space, estimate, limits.withMaxMoves(moves));
  }

  /**
   * Returns this search with a cap on a route's cost. The questions about moves may then meet a
   * state once for each cost.
   */
  public RouteSearch<S, M> maxCost(long cost) {
    return new RouteSearch<>(space, estimate, limits.withMaxCost(cost));
  }

  /**
   * Returns this search with threads that share each layer of {@link #shortest} in a
   * {@link StateSpace} or a {@link PackedSpace}, unless that is guided or searches from both ends.
   * They all call the space's functions and the goal.
   */
  public RouteSearch<S, M> threads(Threads threads) {
    return new RouteSearch<>(space, estimate, limits.withThreads(threads));
  }

  /** Returns a route with the fewest moves. */
  public Outcome<Route<S, M>> shortest() {
    return shortest(Budget.unlimited());
  }

  /**
   * Returns a route with the fewest moves, by breadth-first search. If the goal is one state and
   * the space knows the moves into a state, it searches from both ends. After {@link #guidedBy} it
   * runs A* instead.
   */
  public Outcome<Route<S, M>> shortest(Budget budget) {
    return estimate == null
        ? Attempt.run(budget, attempt -> space.shortest(limits, attempt).map(Route::along))
        : one(budget, Measure.MOVES, searches -> searches.best(Measure.MOVES), Route::along);
  }

  /** Returns a route of the least cost. */
  public Outcome<Route<S, M>> cheapest() {
    return cheapest(Budget.unlimited());
  }

  /**
   * Returns a route of the least cost, by A* if there are estimates and by Dijkstra's search if
   * not. {@code Long.MAX_VALUE} is a cap on every route, so a cost never wraps.
   */
  public Outcome<Route<S, M>> cheapest(Budget budget) {
    return one(budget, Measure.COST, searches -> searches.best(Measure.COST), Route::along);
  }

  /** Returns any route. */
  public Outcome<Route<S, M>> any() {
    return any(Budget.unlimited());
  }

  /**
   * Returns any route, by always expanding the state with the least estimate. Here estimates may be
   * too high, and good ones find a route where the best is out of reach. Under a cap it finds a
   * route if one fits.
   */
  public Outcome<Route<S, M>> any(Budget budget) {
    return one(budget, Measure.COST, Searches::any, Route::along);
  }

  /** Returns a route whose dearest move costs the least. */
  public Outcome<Bottleneck<S, M>> leastBottleneck() {
    return leastBottleneck(Budget.unlimited());
  }

  /** Returns a route whose dearest move costs the least. {@link #maxCost} caps that one move. */
  public Outcome<Bottleneck<S, M>> leastBottleneck(Budget budget) {
    return one(
        budget, Measure.BOTTLENECK, searches -> searches.best(Measure.BOTTLENECK), Bottleneck::new);
  }

  /** Returns the number of routes with the fewest moves. */
  public Outcome<BigInteger> countShortest() {
    return countShortest(Budget.unlimited());
  }

  /** Returns the number of routes with the fewest moves, or impossible if there are none. */
  public Outcome<BigInteger> countShortest(Budget budget) {
    return count(RouteCounts.EXACT, budget);
  }

  /** Returns the number of routes with the fewest moves, modulo a positive number. */
  public Outcome<Long> countShortestModulo(long modulus) {
    return countShortestModulo(modulus, Budget.unlimited());
  }

  /** Returns the same, or impossible if there are no routes, which a remainder of 0 is not. */
  public Outcome<Long> countShortestModulo(long modulus, Budget budget) {
    return count(RouteGraph.checkModulus(modulus), budget).map(BigInteger::longValue);
  }

  /** Returns all the routes with the fewest moves. */
  public Outcome<RouteGraph<S, M>> allShortest() {
    return allShortest(Budget.unlimited());
  }

  /** Returns all the routes with the fewest moves, as a graph, however many they are. */
  public Outcome<RouteGraph<S, M>> allShortest(Budget budget) {
    return all(Measure.MOVES, budget);
  }

  /** Returns all the routes of the least cost. */
  public Outcome<RouteGraph<S, M>> allCheapest() {
    return allCheapest(Budget.unlimited());
  }

  /** Returns all the routes of the least cost, as a graph, however many they are. */
  public Outcome<RouteGraph<S, M>> allCheapest(Budget budget) {
    return all(Measure.COST, budget);
  }

  /** Returns the {@code k} cheapest routes that pass no state twice. */
  public Outcome<List<Route<S, M>>> kCheapest(int k) {
    return kCheapest(k, Budget.unlimited());
  }

  /**
   * Returns the {@code k} cheapest routes that pass no state twice, the cheapest first: fewer if
   * there are no more, and impossible if there is none. It refuses {@link #maxMoves}.
   */
  public Outcome<List<Route<S, M>>> kCheapest(int k, Budget budget) {
    return ranked(k, /* isLoopless= */ true, budget);
  }

  /** Returns the {@code k} cheapest routes, which may pass a state again. */
  public Outcome<List<Route<S, M>>> kCheapestWalks(int k) {
    return kCheapestWalks(k, Budget.unlimited());
  }

  /** Returns what {@link #kCheapest} does, but of routes that may pass a state again. */
  public Outcome<List<Route<S, M>>> kCheapestWalks(int k, Budget budget) {
    return ranked(k, /* isLoopless= */ false, budget);
  }

  /** Surveys the space, with no limit but the default on memory. */
  public Outcome<Survey<S, M>> survey() {
    return survey(Budget.unlimited());
  }

  /**
   * Returns every state that can be reached, each with its fewest moves to a goal. It runs on one
   * thread, and is stopped if states lie past the cap on moves.
   *
   * @throws IllegalStateException if this search has a cap on cost
   */
  public Outcome<Survey<S, M>> survey(Budget budget) {
    return Attempt.run(budget, attempt -> StoredSurvey.of(space, limits, attempt.meter()));
  }

  private <T> Outcome<T> one(
      Budget budget,
      Measure measure,
      Function<Searches, Outcome<Trail>> search,
      Function<Itinerary<S, M>, T> result) {
    return Attempt.run(budget, attempt -> {
      StateGraph<S, M> graph = space.open(attempt.meter());
      return search
          .apply(searches(graph, measure, attempt))
          .map(trail -> result.apply(graph.replay(trail, attempt.meter())));
    });
  }

  private Outcome<BigInteger> count(long modulus, Budget budget) {
    return Attempt.run(
        budget,
        attempt ->
            searches(space.open(attempt.meter()), Measure.MOVES, attempt).countShortest(modulus));
  }

  private Outcome<RouteGraph<S, M>> all(Measure measure, Budget budget) {
    return Attempt.run(budget, attempt -> {
      StateGraph<S, M> graph = space.open(attempt.meter());
      return searches(graph, measure, attempt)
          .allBest(measure)
          .map(routes -> new RouteGraph<>(graph, routes));
    });
  }

  private Outcome<List<Route<S, M>>> ranked(int k, boolean isLoopless, Budget budget) {
    checkArgument(k >= 1, "k must be at least 1, not %s", k);
    return Attempt.run(budget, attempt -> {
      StateGraph<S, M> graph = space.open(attempt.meter());
      Function<Trail, Route<S, M>> route = trail -> {
        attempt.meter().check();
        return Route.along(graph.replay(trail, attempt.meter()));
      };
      return searches(graph, Measure.COST, attempt)
          .kCheapest(k, isLoopless)
          .map(trails -> trails.stream().map(route).toList());
    });
  }

  /** A space's own estimates are of cost, and none are of a bottleneck. */
  private Searches searches(StateGraph<S, M> graph, Measure measure, Attempt attempt) {
    ToLongFunction<? super S> given = estimate;
    Guide guide = measure == Measure.COST ? graph.guide() : null;
    if (given != null && measure != Measure.BOTTLENECK) {
      guide = id -> given.applyAsLong(graph.state(id));
    }
    return new Searches(graph, guide, limits, attempt);
  }
}
