package dev.solvekit.statespace;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Query;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * IDA*: the cheapest moves for a puzzle that is changed in place, by depth-first passes under a
 * rising bound on the cost.
 *
 * <pre>{@code
 * class Countdown implements InPlacePuzzle {
 *   int left = 30;
 *
 *   public void listMoves(MoveList moves) {
 *     for (int coin : new int[] {1, 5, 12}) {
 *       if (coin <= left) {
 *         moves.add(coin, (left - coin + 11) / 12);
 *       }
 *     }
 *   }
 *
 *   public void apply(int coin) { left -= coin; }
 *   public void undo(int coin) { left += coin; }
 *   public boolean isSolved() { return left == 0; }
 * }
 * List<Integer> coins = IterativeDeepening.of(new Countdown()).cheapest().orElseThrow().moves();
 * }</pre>
 *
 * <p>Memory grows only with the depth, but a state is searched once for each way to it, so time is
 * exponential in what the estimates miss. A node is a call of {@link InPlacePuzzle#listMoves}. This
 * object is immutable; the puzzle serves one search at a time, and is left as it was found unless
 * it throws.
 */
public final class IterativeDeepening {
  private final InPlacePuzzle puzzle;
  private final Query.Limits limits;
  private final @Nullable Supplier<?> snapshot;

  private IterativeDeepening(
      InPlacePuzzle puzzle, Query.Limits limits, @Nullable Supplier<?> snapshot) {
    this.puzzle = puzzle;
    this.limits = limits;
    this.snapshot = snapshot;
  }

  /** Returns the search from the state that {@code puzzle} is in when the search is run. */
  public static IterativeDeepening of(InPlacePuzzle puzzle) {
    return new IterativeDeepening(requireNonNull(puzzle), Query.Limits.NONE, null);
  }

  /** Returns this search with a cap on the number of moves. */
  public IterativeDeepening maxMoves(int moves) {
    return new IterativeDeepening(puzzle, limits.withMaxMoves(moves), snapshot);
  }

  /** Returns this search with a cap on the cost. */
  public IterativeDeepening maxCost(long cost) {
    return new IterativeDeepening(puzzle, limits.withMaxCost(cost), snapshot);
  }

  /**
   * Returns this search such that a route never comes back to a state. {@code snapshot} gives the
   * puzzle's state as a value with {@code equals}. Without this, moves that can go round in a
   * circle must cost something, and if they lead to no goal only the budget or a cap ends the
   * search.
   */
  public IterativeDeepening avoidingRepeats(Supplier<?> snapshot) {
    return new IterativeDeepening(puzzle, limits, requireNonNull(snapshot));
  }

  /** Returns moves of the least cost, with no limit but the default on memory. */
  public Outcome<Solution> cheapest() {
    return cheapest(Budget.unlimited());
  }

  /** Returns moves of the least cost. A stopped search gives the bound that it had come to. */
  public Outcome<Solution> cheapest(Budget budget) {
    return Attempt.run(budget, attempt -> new IdaStar(puzzle, limits, snapshot, attempt).run());
  }

  /** The moves that solve a puzzle. Immutable. */
  public static final class Solution {
    private final List<Integer> moves;
    private final long cost;

    Solution(List<Integer> moves, long cost) {
      this.moves = moves;
      this.cost = cost;
    }

    /** Returns the moves in order. */
    public List<Integer> moves() {
      return moves;
    }

    /** Returns their costs together. */
    public long cost() {
      return cost;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Solution solution
          && cost == solution.cost
          && moves.equals(solution.moves);
    }

    @Override
    public int hashCode() {
      return Objects.hash(moves, cost);
    }

    @Override
    public String toString() {
      return moves + " at a cost of " + cost;
    }
  }
}
