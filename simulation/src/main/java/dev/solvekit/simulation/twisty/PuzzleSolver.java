package dev.solvekit.simulation.twisty;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.Goal;
import dev.solvekit.simulation.twisty.model.NamedMove.Power;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.rank.DepthCount;
import dev.solvekit.simulation.twisty.search.GrowingSearch;
import dev.solvekit.simulation.twisty.search.PuzzleTables;
import dev.solvekit.simulation.twisty.text.ScrambleReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Solves and counts the positions of a {@link PermutationPuzzle}, with some or all of its moves.
 *
 * <pre>{@code
 * PermutationPuzzle cube = Cube.solved(3).definition();
 * PuzzleSolver cross = cube.solver().ignoring("CORNER").ignoring("EDGE", 0, 1, 2, 3, 8, 9, 10, 11);
 * List<String> moves = cross.shortest(cube.solved().apply("R U F' L D2 B")).orElseThrow();
 * BigInteger positions = cube.solver().only("R", "U").countPositions(); // 73483200
 * }</pre>
 *
 * <p>Every power of a move counts as one move. A solver builds tables as its calls need them, under
 * their budgets, and keeps them; so set its options once, and reuse it. The tables change how far a
 * budget reaches, but never an answer. Thread-safe.
 */
public final class PuzzleSolver {
  private final Definition definition;
  private final Goal goal;
  private final List<Power> allowed;
  private final PuzzleTables tables;
  private final int maxMoves;

  private PuzzleSolver(
      Definition definition, Goal goal, List<Power> allowed, PuzzleTables tables, int maxMoves) {
    this.definition = definition;
    this.goal = goal;
    this.allowed = allowed;
    this.tables = tables;
    this.maxMoves = maxMoves;
  }

  static PuzzleSolver of(Definition definition) {
    List<Power> all =
        definition.moves().values().stream().map(move -> move.power(1)).toList();
    Goal goal = Goal.whole(definition);
    return new PuzzleSolver(
        definition, goal, all, new PuzzleTables(definition.places(), goal, all), Integer.MAX_VALUE);
  }

  private PuzzleSolver with(Goal newGoal, List<Power> moves) {
    return new PuzzleSolver(
        definition,
        newGoal,
        moves,
        new PuzzleTables(definition.places(), newGoal, moves),
        maxMoves);
  }

  /** Returns a solver that makes only these moves and their powers. {@code R2} is a move too. */
  public PuzzleSolver only(String... moves) {
    return with(
        goal,
        Arrays.stream(moves)
            .map(move -> ScrambleReader.readOne(definition, move))
            .toList());
  }

  /** Returns a solver for which a whole set may end up anyhow. */
  public PuzzleSolver ignoring(String set) {
    return ignoring(set, allPieces(set));
  }

  /** Returns a solver for which these pieces of a set may end up anyhow. */
  public PuzzleSolver ignoring(String set, int... pieces) {
    return with(goal.ignoring(setNamed(set), pieces), allowed);
  }

  /** Returns a solver for which the pieces of a set may end up any way round. */
  public PuzzleSolver ignoringOrientation(String set) {
    return ignoringOrientation(set, allPieces(set));
  }

  /** Returns a solver for which these pieces of a set may end up any way round. */
  public PuzzleSolver ignoringOrientation(String set, int... pieces) {
    return with(goal.ignoringOrientation(setNamed(set), pieces), allowed);
  }

  private PieceSet setNamed(String set) {
    return definition.places().set(set);
  }

  private int[] allPieces(String set) {
    return Images.identity(setNamed(set).size());
  }

  /** Returns a solver on the same tables, with a cap on shortest solutions and on depths. */
  public PuzzleSolver maxMoves(int moves) {
    checkArgument(moves >= 0, "negative cap on moves: %s", moves);
    return new PuzzleSolver(definition, goal, allowed, tables, moves);
  }

  /**
   * Builds now the largest pruning tables that fit {@code maxBytes}, and returns this solver. It is
   * for a server whose calls have too little time to build them.
   *
   * @throws StoppedException if the thread is interrupted
   */
  public PuzzleSolver buildTables(long maxBytes) {
    checkArgument(maxBytes >= 0, "negative memory: %s", maxBytes);
    Phases phases = Phases.under(Budget.unlimited());
    metered(phases, tables::search).orElseThrow().growFully(maxBytes, phases).orElseThrow();
    return this;
  }

  /** Calls {@link #shortest(PuzzlePosition, Budget)} with no limit but the default on memory. */
  public Outcome<List<String>> shortest(PuzzlePosition position) {
    return shortest(position, Budget.unlimited());
  }

  /**
   * Returns the fewest moves that reach the goal. It is impossible at once if none do, and gives a
   * lower bound if it is stopped. Time is exponential in the length.
   *
   * <p>The pruning tables grow as the searches come to need it, up to the budget's memory or else a
   * quarter of the heap. A node is a position that is expanded, or an entry of a table.
   *
   * @throws IllegalArgumentException if the position has other pieces than this solver's puzzle
   */
  public Outcome<List<String>> shortest(PuzzlePosition position, Budget budget) {
    Phases phases = Phases.under(budget);
    char[] start = simplify(position);
    return searchFor(position, phases)
        .flatMap(search -> search.shortest(start, maxMoves, budget, phases));
  }

  /** Calls {@link #forEachShortest(PuzzlePosition, Budget, Visitor)} with the default budget. */
  public Count forEachShortest(PuzzlePosition position, Visitor<? super List<String>> visitor) {
    return forEachShortest(position, Budget.unlimited(), visitor);
  }

  /**
   * Visits every shortest solution, and counts those visited. Moves that commute come in one order
   * only: that of the definition, or of {@link #only}.
   */
  public Count forEachShortest(
      PuzzlePosition position, Budget budget, Visitor<? super List<String>> visitor) {
    requireNonNull(visitor);
    Phases phases = Phases.under(budget);
    char[] start = simplify(position);
    return searchFor(position, phases)
        // Finding the first solution is what makes the tables grow.
        .flatMap(search -> search.shortest(start, maxMoves, budget, phases).map(first -> search))
        .fold(
            search -> phases.count(left -> search.forEachShortest(start, left, visitor)),
            () -> Count.exactly(0),
            stopped -> Count.atLeast(0, stopped.reason()))
        .withWork(phases.work());
  }

  private Outcome<GrowingSearch> searchFor(PuzzlePosition position, Phases phases) {
    return phases.solve(left -> Meter.run(
        left,
        meter -> isScrambleOfAllowedMoves(position) || tables.canSolve(simplify(position), meter)
            ? Outcome.solved(tables.search(meter))
            : Outcome.impossible()));
  }

  private boolean isScrambleOfAllowedMoves(PuzzlePosition position) {
    return position.madeWith != null
        && position.madeWith.stream()
            .map(name -> requireNonNull(position.definition.moves().get(name)).power(1))
            .allMatch(allowed::contains);
  }

  /** Calls {@link #any(PuzzlePosition, Budget)} with no limit but the default on memory. */
  public Outcome<List<String>> any(PuzzlePosition position) {
    return any(position, Budget.unlimited());
  }

  /**
   * Returns some moves that reach the goal, without a search, so also on a large puzzle. They are
   * several times as many as the fewest. If they are more than the cap, it is stopped.
   */
  public Outcome<List<String>> any(PuzzlePosition position, Budget budget) {
    char[] start = simplify(position);
    return Meter.run(budget, meter -> {
      List<String> moves = tables.anySolution(start, meter);
      if (moves == null) {
        return Outcome.impossible();
      }
      return moves.size() <= maxMoves ? Outcome.solved(moves) : Outcome.stopped(StopReason.CAP);
    });
  }

  /**
   * Returns the number of positions from which the goal can be reached. Positions that differ only
   * in what is ignored, or by a swap of identical pieces, count once.
   *
   * @throws StoppedException if the thread is interrupted, or the heap is too small
   */
  public BigInteger countPositions() {
    return countPositions(Budget.unlimited()).orElseThrow();
  }

  /** Counts as {@link #countPositions()} does, from the group of the moves. */
  public Outcome<BigInteger> countPositions(Budget budget) {
    return Meter.run(budget, meter -> Outcome.solved(tables.group(meter).countColourings()));
  }

  /** Calls {@link #positionsPerDepth(Budget)} with no limit but the default on memory. */
  public Outcome<List<Long>> positionsPerDepth() {
    return positionsPerDepth(Budget.unlimited());
  }

  /**
   * Counts the positions at each depth from 0, in two bits a position where they can be ranked. If
   * it is stopped, the best so far is the depths that were finished.
   */
  public Outcome<List<Long>> positionsPerDepth(Budget budget) {
    Phases phases = Phases.under(budget);
    return phases
        .solve(this::countPositions)
        .flatMap(positions -> metered(phases, tables::moves)
            .flatMap(
                moves -> new DepthCount(moves, goal.solved()).run(positions, maxMoves, phases)));
  }

  private char[] simplify(PuzzlePosition position) {
    checkArgument(
        position.definition.places().equals(definition.places())
            && position.definition.colours().equals(definition.colours()),
        "the position is of a puzzle with other pieces");
    return goal.simplify(position.colours);
  }

  private static <T> Outcome<T> metered(Phases phases, Function<Meter, T> step) {
    return phases.solve(left -> Meter.run(left, meter -> Outcome.solved(step.apply(meter))));
  }
}
