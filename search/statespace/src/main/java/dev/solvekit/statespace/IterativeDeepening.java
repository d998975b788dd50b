package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Visitor;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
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
  private final IdaStar.Settings settings;

  private IterativeDeepening(
      InPlacePuzzle puzzle, int maxMoves, long maxCost, @Nullable Supplier<?> snapshot) {
    this.settings = new IdaStar.Settings(puzzle, maxMoves, maxCost, snapshot);
  }

  /** Returns the search from the state that {@code puzzle} is in when the search is run. */
  public static IterativeDeepening of(InPlacePuzzle puzzle) {
    return new IterativeDeepening(requireNonNull(puzzle), Integer.MAX_VALUE, Long.MAX_VALUE, null);
  }

  /** Returns this search with a cap on the number of moves. */
  public IterativeDeepening maxMoves(int moves) {
    checkArgument(moves >= 0, "negative cap on moves: %s", moves);
    return new IterativeDeepening(
        settings.puzzle(), moves, settings.maxCost(), settings.snapshot());
  }

  /** Returns this search with a cap on the cost. */
  public IterativeDeepening maxCost(long cost) {
    checkArgument(cost >= 0, "negative cap on cost: %s", cost);
    return new IterativeDeepening(
        settings.puzzle(), settings.maxMoves(), cost, settings.snapshot());
  }

  /**
   * Returns this search such that a route never comes back to a state. {@code snapshot} gives the
   * puzzle's state as a value with {@code equals}. Without this, moves that can go round in a
   * circle must cost something, and if they lead to no goal only the budget or a cap ends the
   * search.
   */
  public IterativeDeepening avoidingRepeats(Supplier<?> snapshot) {
    return new IterativeDeepening(
        settings.puzzle(), settings.maxMoves(), settings.maxCost(), requireNonNull(snapshot));
  }

  /** Returns moves of the least cost, with no limit but the default on memory. */
  public Outcome<Solution> cheapest() {
    return cheapest(Budget.unlimited());
  }

  /** Returns moves of the least cost. A stopped search gives the bound that it had come to. */
  public Outcome<Solution> cheapest(Budget budget) {
    return Meter.run(budget, meter -> new IdaStar(settings, meter).run(first -> false));
  }

  /** Calls {@link #forEachCheapest(Budget, Visitor)} with no limit but the default on memory. */
  public Count forEachCheapest(Visitor<? super Solution> visitor) {
    return forEachCheapest(Budget.unlimited(), visitor);
  }

  /**
   * Visits every solution of the least cost, starting with that of {@link #cheapest}, and counts
   * those visited. A solution ends at the first goal that it meets.
   */
  public Count forEachCheapest(Budget budget, Visitor<? super Solution> visitor) {
    requireNonNull(visitor);
    long[] visited = {0};
    Outcome<Solution> ending = Meter.run(
        budget,
        meter -> new IdaStar(settings, meter).run(solution -> {
          meter.checkSignals();
          visited[0]++;
          if (!visitor.visit(solution)) {
            throw new LimitReached(StopReason.VISITOR);
          }
          return true;
        }));
    Count count = ending instanceof Outcome.Stopped<Solution> stopped
        ? Count.atLeast(visited[0], stopped.reason())
        : Count.exactly(visited[0]);
    return count.withWork(ending.work());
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
