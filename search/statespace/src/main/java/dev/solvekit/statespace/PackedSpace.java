package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.HashedSpace;
import dev.solvekit.statespace.graph.PackedRules;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A state space whose states are {@code long}s. Every value is a state like any other, 0 and -1
 * included. It answers as a {@link StateSpace} does, but allocates nothing for a state.
 *
 * <pre>{@code
 * Route<Long, Integer> route = PackedSpace.of((n, next) -> {
 *       next.add(n + 1, '+');
 *       next.add(n * 3, '*');
 *     })
 *     .from(1)
 *     .to(n -> n == 1000)
 *     .shortest()
 *     .orElseThrow();
 * }</pre>
 *
 * <p>A large breadth-first search holds 17 to 23 bytes a state once it has six million, and under
 * 80 MB before that. Immutable, and thread-safe if its functions are.
 */
public final class PackedSpace {
  /** The moves of a space. */
  @FunctionalInterface
  public interface Moves {
    /** Adds the successors of {@code state}: the same ones, in the same order, each time. */
    void from(long state, Successors next);
  }

  /** Takes the successors of one state. Valid only during the call. */
  public static final class Successors {
    private final StateBatch out;
    private int first;

    Successors(StateBatch out) {
      this.out = out;
    }

    /** Adds a move that costs 1 and is labelled with its place among these successors, from 0. */
    public void add(long state) {
      out.add(state, out.size() - first, 1);
    }

    /** Adds a move that costs 1. */
    public void add(long state, int label) {
      out.add(state, label, 1);
    }

    /** Adds a move at a cost of 0 or more. */
    public void add(long state, int label, long cost) {
      checkArgument(cost >= 0, "negative cost: %s", cost);
      out.add(state, label, cost);
    }

    Successors restart() {
      first = out.size();
      return this;
    }
  }

  private final Moves moves;
  private final PackedRules rules;
  private final @Nullable Moves predecessors;
  private final boolean hasFrom;

  private PackedSpace(
      Moves moves, PackedRules rules, @Nullable Moves predecessors, boolean hasFrom) {
    this.moves = moves;
    this.rules = rules;
    this.predecessors = predecessors;
    this.hasFrom = hasFrom;
  }

  /** Returns the space that {@code moves} make. */
  public static PackedSpace of(Moves moves) {
    return new PackedSpace(
        requireNonNull(moves), new PackedRules(expanders(moves)), null, /* hasFrom= */ false);
  }

  /**
   * Returns this space with the states that its searches start from. With none, nothing is reached.
   */
  public PackedSpace from(long... starts) {
    long[] distinct = Arrays.stream(starts).distinct().toArray();
    return new PackedSpace(moves, rules.withStarts(distinct), predecessors, /* hasFrom= */ true);
  }

  /** Returns this space with a {@linkplain StateSpace#canonical canonical form}. */
  public PackedSpace canonical(LongUnaryOperator form) {
    return with(rules.withCanonical(requireNonNull(form)));
  }

  /** Returns this space with a {@linkplain StateSpace#ranked rank} below {@code count}. */
  public PackedSpace ranked(long count, LongUnaryOperator rank) {
    checkArgument(count >= 1, "there must be at least one rank, not %s", count);
    return with(rules.withRanks(count, requireNonNull(rank)));
  }

  /** Returns this space with the promise that every move can be undone by one move. */
  public PackedSpace reversible() {
    return predecessors(moves);
  }

  /** Returns this space with the moves that give the states from which a state is reached. */
  public PackedSpace predecessors(Moves backward) {
    return new PackedSpace(moves, rules, requireNonNull(backward), hasFrom);
  }

  /** Returns the search for any state that passes {@code goal}. */
  public RouteSearch<Long, Integer> to(LongPredicate goal) {
    return search(test(goal), null, /* isGuided= */ false);
  }

  /**
   * Returns the search for a goal, {@linkplain StateSpace#to(java.util.function.Predicate,
   * java.util.function.ToLongFunction) guided} by estimates.
   */
  public RouteSearch<Long, Integer> to(LongPredicate goal, LongUnaryOperator estimate) {
    requireNonNull(estimate);
    Goal guided = test(goal).guidedBy((states, id) -> estimate.applyAsLong(states.word(id, 0)));
    return search(guided, null, /* isGuided= */ true);
  }

  /** Returns the search for {@linkplain StateSpace#toState one state}. */
  public RouteSearch<Long, Integer> toState(long target) {
    long key = rules.keyOf(target);
    Goal goal = (states, id) -> states.word(id, 0) == key;
    Rules backward =
        predecessors == null ? null : rules.withMoves(expanders(predecessors)).withStarts(target);
    return search(goal, backward, /* isGuided= */ false);
  }

  /** Returns the questions about all states that can be reached. */
  public Reachable<Long> reachable() {
    return new Reachable<>(HashedSpace.of(started(), rules));
  }

  private RouteSearch<Long, Integer> search(Goal goal, @Nullable Rules backward, boolean isGuided) {
    Query query = new Query(started(), goal, backward, Query.Limits.NONE);
    return new RouteSearch<>(new HashedSpace<>(query, rules, isGuided));
  }

  private static Goal test(LongPredicate goal) {
    requireNonNull(goal);
    return (states, id) -> goal.test(states.word(id, 0));
  }

  private PackedRules started() {
    checkState(hasFrom, "a search needs a start: call from()");
    return rules;
  }

  private PackedSpace with(PackedRules changed) {
    return new PackedSpace(moves, changed, predecessors, hasFrom);
  }

  private static Function<StateBatch, Rules.Expander> expanders(Moves moves) {
    return out -> {
      Successors next = new Successors(out);
      return (states, index) -> moves.from(states.word(index, 0), next.restart());
    };
  }
}
