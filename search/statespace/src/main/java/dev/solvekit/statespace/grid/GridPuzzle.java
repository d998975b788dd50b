package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.survey.StoredSurvey;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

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
 * {@link IllegalStateException}. Its tables are built by each search, under the budget. Immutable,
 * and thread-safe if its functions are.
 */
public final class GridPuzzle {
  private final PuzzleBodies bodies;
  private final PuzzleStart start;
  private final PuzzleQuestion question;

  private GridPuzzle(PuzzleBodies bodies, PuzzleStart start, PuzzleQuestion question) {
    this.bodies = bodies;
    this.start = start;
    this.question = question;
  }

  /** Returns the puzzle of {@code board} with no bodies yet. */
  public static GridPuzzle on(Board board) {
    return new GridPuzzle(
        new PuzzleBodies(requireNonNull(board)), PuzzleStart.AS_GIVEN, PuzzleQuestion.NONE);
  }

  /** Returns this puzzle with more bodies. They stand still until they are given a motion. */
  public GridPuzzle with(Body... bodies) {
    return withBodies(this.bodies.withBodies(bodies, /* interchangeable= */ false));
  }

  /**
   * Returns this puzzle with more bodies, all of one shape, that it makes no difference to swap.
   * Arrangements that differ only in that are searched once, which saves a factor of up to n!,
   * unless a condition or an estimate {@linkplain Arrangement could tell them apart}.
   */
  public GridPuzzle withInterchangeable(Collection<Body> bodies) {
    return withBodies(
        this.bodies.withBodies(bodies.toArray(new Body[0]), /* interchangeable= */ true));
  }

  /** Returns this puzzle with one more motion for all its bodies. */
  public GridPuzzle movedBy(Motion motion) {
    return withBodies(bodies.withMotion(requireNonNull(motion), null));
  }

  /** Returns this puzzle with one more motion for some of its bodies. */
  public GridPuzzle movedBy(Motion motion, Collection<Body> bodies) {
    return withBodies(this.bodies.withMotion(requireNonNull(motion), List.copyOf(bodies)));
  }

  /** Returns this puzzle with one more number that the board carries, such as a count of keys. */
  public GridPuzzle carrying(Axis axis, int start) {
    return withBodies(bodies.withNumber(axis, start, null));
  }

  /**
   * Returns this puzzle with a number that gives the board, as a switch opens a gate. Only one
   * number can. A move that closes a wall on a body is not made, and a hole that opens under one
   * sinks it. A search builds the board of each value once, and all must have this puzzle's size.
   */
  public GridPuzzle carrying(Axis axis, int start, IntFunction<Board> boardOf) {
    return withBodies(bodies.withNumber(axis, start, requireNonNull(boardOf)));
  }

  /**
   * Returns this puzzle with an effect that follows every move of every motion, in place of any
   * other: a switch is pressed, fuel is burnt, a guard walks. It sees the arrangement that the move
   * led to. If the effect cannot be made, neither is the move.
   */
  public GridPuzzle afterEachMove(Consumer<Draft> effect) {
    return withBodies(bodies.withEffect(requireNonNull(effect)));
  }

  /** Returns this puzzle with another start, which must have the same bodies and board. */
  public GridPuzzle from(Arrangement now) {
    bodies.checkSameAs(now.decoder.source);
    return new GridPuzzle(bodies, start.movedTo(now), question);
  }

  /** Returns this puzzle with the condition that solves it, in place of any other. */
  public GridPuzzle goal(Condition solved) {
    return asking(question.withGoal(requireNonNull(solved)));
  }

  /** Returns this puzzle with one more outcome that no move may have, even if it meets the goal. */
  public GridPuzzle forbid(Condition outcome) {
    return asking(question.forbidding(requireNonNull(outcome)));
  }

  /**
   * Returns this puzzle with an estimate of the moves that remain, which makes {@link #shortest} an
   * A* search. It must never be too high; {@code Long.MAX_VALUE} says that all is lost.
   */
  public GridPuzzle guidedBy(ToLongFunction<Arrangement> movesLeft) {
    return asking(question.withEstimate(requireNonNull(movesLeft)));
  }

  /** Returns this puzzle with a cap on the moves that a search looks at. */
  public GridPuzzle maxMoves(int moves) {
    return asking(question.withLimits(question.limits().withMaxMoves(moves)));
  }

  /**
   * Returns this puzzle with threads for {@link #countReachable} and unguided {@link #shortest}.
   */
  public GridPuzzle threads(Threads threads) {
    return asking(question.withLimits(question.limits().withThreads(threads)));
  }

  /** Returns a solution with the fewest moves, with no limit but the default on memory. */
  public Outcome<Route<Arrangement, Move>> shortest() {
    return shortest(Budget.unlimited());
  }

  /** Returns a solution with the fewest moves. */
  public Outcome<Route<Arrangement, Move>> shortest(Budget budget) {
    return search(budget).solve(question::shortest);
  }

  /** Returns any solution, with no limit but the default on memory. */
  public Outcome<Route<Arrangement, Move>> any() {
    return any(Budget.unlimited());
  }

  /**
   * Returns any solution, for when the shortest is too slow. It always goes on from the arrangement
   * that looks best: by the estimate, or else by how far the bodies are from the goal. Under a cap
   * it finds a solution if one fits.
   */
  public Outcome<Route<Arrangement, Move>> any(Budget budget) {
    return search(budget).solve(question::any);
  }

  /** Returns the number of shortest solutions, with no limit but the default on memory. */
  public Outcome<BigInteger> countShortest() {
    return countShortest(Budget.unlimited());
  }

  /** Returns the number of solutions with the fewest moves, or impossible if there are none. */
  public Outcome<BigInteger> countShortest(Budget budget) {
    return search(budget)
        .solve((decoder, attempt) -> question.query(decoder).countShortest(attempt));
  }

  /** Counts the arrangements that can be reached, with no limit but the default on memory. */
  public Count countReachable() {
    return countReachable(Budget.unlimited());
  }

  /** Counts the arrangements that can be reached, the goal aside. Swaps do not count. */
  public Count countReachable(Budget budget) {
    return search(budget).countReachable(question.forbidden(), question.limits());
  }

  /** Surveys this puzzle, with no limit but the default on memory. */
  public Outcome<Survey<Arrangement, Move>> survey() {
    return survey(Budget.unlimited());
  }

  /**
   * Returns every arrangement that can be reached, each with its distance to the goal. It runs on
   * one thread, and is stopped if arrangements lie past the cap on moves.
   */
  public Outcome<Survey<Arrangement, Move>> survey(Budget budget) {
    return search(budget)
        .solve((decoder, attempt) ->
            StoredSurvey.of(question.query(decoder), decoder, attempt.meter()));
  }

  Outcome<Survey<Arrangement, Move>> quickSurvey(int maxPositions, Budget budget) {
    return search(budget)
        .solve((decoder, attempt) ->
            StoredSurvey.quick(question.query(decoder), decoder, maxPositions, attempt.meter()));
  }

  /**
   * Plays {@code moves} from the start, as for checking a player's solution. A rule's move may
   * leave out the other bodies, as "up" does for a push; it is then the first move that fits.
   */
  public Playback play(List<Move> moves) {
    return playFrom(start(), play -> play.play(moves));
  }

  /** Returns the arrangement that play and searches start from. */
  public Arrangement start() {
    PuzzleDecoder decoder = Meter.run(
            Budget.unlimited(), meter -> Outcome.solved(bodies.compile(start, meter)))
        .orElseThrow();
    return decoder.arrangement(decoder.puzzle.start);
  }

  /** Returns the legal moves of {@code now}, each with the arrangement that it leads to. */
  public Map<Move, Arrangement> movesFrom(Arrangement now) {
    return playFrom(now, PuzzlePlay::legalMoves);
  }

  /** Returns the arrangement after {@code move}, unless {@link #play} would refuse that move. */
  public Optional<Arrangement> after(Arrangement now, Move move) {
    Playback played = playFrom(now, play -> play.play(List.of(move)));
    return played.problem().isEmpty() ? Optional.of(played.route().end()) : Optional.empty();
  }

  /** Returns whether {@code now} meets the goal. */
  public boolean isSolved(Arrangement now) {
    return playFrom(now, PuzzlePlay::isSolved);
  }

  /** An arrangement of this very puzzle brings its tables, so a move costs no set-up. */
  private <T> T playFrom(Arrangement now, Function<PuzzlePlay, T> action) {
    boolean hasTables = now.decoder.source == bodies
        && now.decoder.dropped.equals(start.dropped())
        && !now.isUnchecked;
    Arrangement here = hasTables ? now : from(now).start();
    return Meter.run(
            Budget.unlimited(),
            meter -> Outcome.solved(action.apply(
                new PuzzlePlay(here, question.goal(), question.forbidden(), meter.memory()))))
        .orElseThrow();
  }

  /** Returns the bodies that were given, sunk and dropped ones included. */
  List<Body> bodies() {
    return List.of(bodies.bodies());
  }

  /** Returns this puzzle with a body dropped. The estimate goes too, as it counted on that body. */
  GridPuzzle without(Body body) {
    return new GridPuzzle(bodies, start.without(body), question.withEstimate(null));
  }

  private PuzzleSearch search(Budget budget) {
    return new PuzzleSearch(bodies, start, budget);
  }

  private GridPuzzle withBodies(PuzzleBodies changed) {
    return new GridPuzzle(changed, start, question);
  }

  private GridPuzzle asking(PuzzleQuestion changed) {
    return new GridPuzzle(bodies, start, changed);
  }
}
