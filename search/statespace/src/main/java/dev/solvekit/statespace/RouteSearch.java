package dev.solvekit.statespace;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Decoder;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.StateBatch;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * The search for a route from the starts of a {@link StateSpace} or a {@link PackedSpace} to a
 * goal.
 *
 * <pre>{@code
 * Outcome<Route<Integer, Integer>> doubling = StateSpace.<Integer>of(n -> List.of(n + 1, 2 * n))
 *     .from(1)
 *     .to(n -> n == 100)
 *     .maxMoves(20)
 *     .shortest();
 * }</pre>
 *
 * <p>Each search takes time and memory in proportion to the states that it meets, and counts a node
 * for each that it expands. When it is stopped, its lower bound says how long, or how costly, a
 * route within the caps must be. Immutable, and thread-safe if its functions are.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class RouteSearch<S, M> {
  private final Query query;
  private final Decoder<S, M> decoder;
  private final boolean guidesShortest;

  RouteSearch(Query query, Decoder<S, M> decoder) {
    this(query, decoder, /* guidesShortest= */ false);
  }

  private RouteSearch(Query query, Decoder<S, M> decoder, boolean guidesShortest) {
    this.query = query;
    this.decoder = decoder;
    this.guidesShortest = guidesShortest;
  }

  /**
   * Returns this search with an estimate of what remains, in place of any other: of the moves for
   * {@link #shortest}, which becomes an A* search, and of the cost for {@link #cheapest}. For those
   * two it must never be too high, but need not be consistent. {@code Long.MAX_VALUE} says that no
   * goal can be reached.
   */
  public RouteSearch<S, M> guidedBy(ToLongFunction<? super S> estimate) {
    requireNonNull(estimate);
    Goal guided =
        query.goal().guidedBy((states, id) -> estimate.applyAsLong(decoder.state(states, id)));
    return new RouteSearch<>(query.with(guided), decoder, /* guidesShortest= */ true);
  }

  /**
   * Returns this search with a cap on a route's moves. {@link #cheapest} and {@link #any} may then
   * meet a state once for each number of moves.
   */
  public RouteSearch<S, M> maxMoves(int moves) {
    return with(query.limits().withMaxMoves(moves));
  }

  /**
   * Returns this search with a cap on a route's cost. {@link #shortest} and {@link #countShortest}
   * may then meet a state once for each cost.
   */
  public RouteSearch<S, M> maxCost(long cost) {
    return with(query.limits().withMaxCost(cost));
  }

  /**
   * Returns this search with threads that share each layer of {@link #shortest}, unless that is
   * guided or searches from both ends. They all call the space's functions and the goal.
   */
  public RouteSearch<S, M> threads(Threads threads) {
    return with(query.limits().withThreads(threads));
  }

  /** Returns a route with the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<S, M>> shortest() {
    return shortest(Budget.unlimited());
  }

  /**
   * Returns a route with the fewest moves, by breadth-first search. If the goal is one state and
   * the space knows the moves into a state, it searches from both ends. After {@link #guidedBy} it
   * runs A* instead.
   */
  public Outcome<Route<S, M>> shortest(Budget budget) {
    return route(budget, guidesShortest ? query::guidedShortest : query::shortest);
  }

  /** Returns a route of the least cost, with no limit but the default on memory. */
  public Outcome<Route<S, M>> cheapest() {
    return cheapest(Budget.unlimited());
  }

  /**
   * Returns a route of the least cost, by A* if there are estimates and by Dijkstra's search if
   * not. {@code Long.MAX_VALUE} is a cap on every route, so a cost never wraps.
   */
  public Outcome<Route<S, M>> cheapest(Budget budget) {
    return route(budget, query::cheapest);
  }

  /** Returns any route, with no limit but the default on memory. */
  public Outcome<Route<S, M>> any() {
    return any(Budget.unlimited());
  }

  /**
   * Returns any route, by always expanding the state with the least estimate. Here estimates may be
   * too high, and good ones find a route where the best is out of reach. Under a cap it finds a
   * route if one fits.
   */
  public Outcome<Route<S, M>> any(Budget budget) {
    return route(budget, query::any);
  }

  /** Returns the number of shortest routes, with no limit but the default on memory. */
  public Outcome<BigInteger> countShortest() {
    return countShortest(Budget.unlimited());
  }

  /**
   * Returns the number of routes with the fewest moves, or impossible if there are none. Two moves
   * between the same states make two routes.
   */
  public Outcome<BigInteger> countShortest(Budget budget) {
    return Attempt.run(budget, query::countShortest);
  }

  private Outcome<Route<S, M>> route(Budget budget, Function<Attempt, Outcome<StateBatch>> search) {
    return Attempt.run(
        budget, attempt -> search.apply(attempt).map(trail -> Route.along(trail, decoder)));
  }

  private RouteSearch<S, M> with(Query.Limits limits) {
    return new RouteSearch<>(query.with(limits), decoder, guidesShortest);
  }
}
