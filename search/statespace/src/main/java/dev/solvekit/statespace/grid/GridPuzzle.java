package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.grid.bodies.PuzzleRules;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle of bodies that move on a board, and its solutions.
 *
 * <pre>{@code
 * CharGrid level = CharGrid.parse("..B\n.#.\nRO.");
 * Body red = Body.at(level.cellOf('R'));
 * Body blue = Body.at(level.cellOf('B'));
 * Outcome<Route<Arrangement, Move>> escape = GridPuzzle.on(
 *         Board.of(level.where("#")).withHoles(level.cellsOf('O')))
 *     .with(red, blue)
 *     .movedBy(Motion.tilt())
 *     .goal(Condition.sunk(red))
 *     .forbid(Condition.sunk(blue))
 *     .shortest();
 * }</pre>
 *
 * <p>An arrangement is packed into as many {@code long}s as it needs. A search takes time and
 * memory in proportion to the arrangements that it meets, and counts a node for each that it
 * expands. When it is stopped, its lower bound is the number of moves that are needed at least. A
 * puzzle that contradicts itself is refused with an {@link IllegalArgumentException} when it is
 * used, and a search for a solution without a goal or a motion with an
 * {@link IllegalStateException}. Immutable, and thread-safe if its functions are.
 */
public final class GridPuzzle {
  private final PuzzleBodies bodies;
  private final Condition goal;
  private final Condition forbidden;
  private final @Nullable ToLongFunction<Arrangement> estimate;
  private final Query.Limits limits;

  private GridPuzzle(
      PuzzleBodies bodies,
      Condition goal,
      Condition forbidden,
      @Nullable ToLongFunction<Arrangement> estimate,
      Query.Limits limits) {
    this.bodies = bodies;
    this.goal = goal;
    this.forbidden = forbidden;
    this.estimate = estimate;
    this.limits = limits;
  }

  /** Returns the puzzle of {@code board} with no bodies yet. */
  public static GridPuzzle on(Board board) {
    return new GridPuzzle(
        new PuzzleBodies(requireNonNull(board)),
        Condition.NEVER,
        Condition.NEVER,
        null,
        Query.Limits.NONE);
  }

  /** Returns this puzzle with more bodies. They stand still until they are given a motion. */
  public GridPuzzle with(Body... bodies) {
    return withBodies(this.bodies.plus(bodies.clone(), /* interchangeable= */ false));
  }

  /**
   * Returns this puzzle with more bodies, all of one shape, that it makes no difference to swap.
   * Arrangements that differ only in that are searched once, which saves a factor of up to n!.
   */
  public GridPuzzle withInterchangeable(Collection<Body> bodies) {
    return withBodies(this.bodies.plus(bodies.toArray(new Body[0]), /* interchangeable= */ true));
  }

  /** Returns this puzzle with one more motion for all its bodies. */
  public GridPuzzle movedBy(Motion motion) {
    return withBodies(this.bodies.plus(new PuzzleBodies.Role(requireNonNull(motion), null)));
  }

  /** Returns this puzzle with one more motion for some of its bodies. */
  public GridPuzzle movedBy(Motion motion, Collection<Body> bodies) {
    return withBodies(
        this.bodies.plus(new PuzzleBodies.Role(requireNonNull(motion), List.copyOf(bodies))));
  }

  /** Returns this puzzle with the condition that solves it, in place of any other. */
  public GridPuzzle goal(Condition solved) {
    return new GridPuzzle(bodies, requireNonNull(solved), forbidden, estimate, limits);
  }

  /** Returns this puzzle with one more outcome that no move may have, even if it meets the goal. */
  public GridPuzzle forbid(Condition outcome) {
    Condition all = forbidden == Condition.NEVER ? requireNonNull(outcome) : forbidden.or(outcome);
    return new GridPuzzle(bodies, goal, all, estimate, limits);
  }

  /**
   * Returns this puzzle with an estimate of the moves that remain, which makes {@link #shortest} an
   * A* search. It must never be too high; {@code Long.MAX_VALUE} says that all is lost.
   */
  public GridPuzzle guidedBy(ToLongFunction<Arrangement> movesLeft) {
    return new GridPuzzle(bodies, goal, forbidden, requireNonNull(movesLeft), limits);
  }

  /** Returns this puzzle with a cap on the moves that a search looks at. */
  public GridPuzzle maxMoves(int moves) {
    return new GridPuzzle(bodies, goal, forbidden, estimate, limits.withMaxMoves(moves));
  }

  /**
   * Returns this puzzle with threads for {@link #countReachable} and unguided {@link #shortest}.
   */
  public GridPuzzle threads(Threads threads) {
    return new GridPuzzle(bodies, goal, forbidden, estimate, limits.withThreads(threads));
  }

  /** Returns a solution with the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<Arrangement, Move>> shortest() {
    return shortest(Budget.unlimited());
  }

  /** Returns a solution with the fewest moves. */
  public Outcome<Route<Arrangement, Move>> shortest(Budget budget) {
    return solve(budget, estimate == null ? Query::shortest : Query::guidedShortest);
  }

  /** Returns any solution, with no limit but the default on memory. */
  public Outcome<Route<Arrangement, Move>> any() {
    return any(Budget.unlimited());
  }

  /**
   * Returns any solution, for when the shortest is too slow. It always goes on from the arrangement
   * that looks best: by the estimate, or else by how far the bodies are from the goal.
   */
  public Outcome<Route<Arrangement, Move>> any(Budget budget) {
    return solve(budget, (query, attempt) -> cappedByCost(query).any(attempt));
  }

  /** Returns the number of shortest solutions, with no limit but the default on memory. */
  public Outcome<BigInteger> countShortest() {
    return countShortest(Budget.unlimited());
  }

  /** Returns the number of solutions with the fewest moves, or impossible if there are none. */
  public Outcome<BigInteger> countShortest(Budget budget) {
    PuzzleDecoder decoder = bodies.compile();
    return Attempt.run(
        budget, new Query(rules(decoder), goal(decoder), null, limits)::countShortest);
  }

  /** Counts the arrangements that can be reached, with no limit but the default on memory. */
  public Count countReachable() {
    return countReachable(Budget.unlimited());
  }

  /** Counts the arrangements that can be reached, the goal aside. Swaps do not count. */
  public Count countReachable(Budget budget) {
    return Query.countStates(
        budget, attempt -> new Query(rules(bodies.compile()), Goal.NONE, null, limits));
  }

  /**
   * Plays {@code moves} from the start, as for checking a player's solution. A rule's move may
   * leave out the other bodies, as "up" does for a push; it is then the first move that fits.
   */
  public Playback play(List<Move> moves) {
    PuzzleDecoder decoder = bodies.compile();
    Goal solved = goal.compile(decoder);
    Goal lost = forbidden.compile(decoder);
    return Attempt.run(
            Budget.unlimited(),
            attempt -> Outcome.solved(Playback.of(moves, decoder, solved, lost, attempt.memory())))
        .orElseThrow();
  }

  private Outcome<Route<Arrangement, Move>> solve(
      Budget budget, BiFunction<Query, Attempt, Outcome<StateBatch>> search) {
    PuzzleDecoder decoder = bodies.compile();
    PuzzleRules rules = rules(decoder);
    Query query = new Query(rules, goal(decoder), null, limits);
    return Attempt.run(budget, attempt -> search.apply(query, attempt).map(decoder::route));
  }

  /** Every move costs 1, and a cap on cost is the one that a best-first search keeps for free. */
  private Query cappedByCost(Query query) {
    return limits.capsMoves()
        ? query.with(Query.Limits.NONE.withMaxCost(limits.maxMoves()))
        : query;
  }

  private PuzzleRules rules(PuzzleDecoder decoder) {
    return decoder.rules(forbidden.compile(decoder));
  }

  private Goal goal(PuzzleDecoder decoder) {
    checkState(goal != Condition.NEVER, "a puzzle needs a goal: call goal()");
    ToLongFunction<Arrangement> guide = estimate;
    Goal test = goal.compile(decoder);
    checkState(bodies.hasMotion(), "a puzzle needs a motion: call movedBy()");
    return guide == null
        ? test
        : test.guidedBy((states, id) -> guide.applyAsLong(decoder.arrangement(states, id)));
  }

  private GridPuzzle withBodies(PuzzleBodies changed) {
    return new GridPuzzle(changed, goal, forbidden, estimate, limits);
  }
}
