package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.PredecessorsFunction;
import com.google.common.graph.SuccessorsFunction;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.HashedSpace;
import dev.solvekit.statespace.graph.ObjectRules;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A state space whose states are objects with {@code equals} and {@code hashCode}. A state must not
 * change once a search has it.
 *
 * <pre>{@code
 * record Jugs(int small, int large) {}
 * Route<Jugs, String> route = StateSpace.<Jugs, String>labelled((jugs, next) -> {
 *       int poured = Math.min(jugs.small(), 5 - jugs.large());
 *       next.add(new Jugs(3, jugs.large()), "fill");
 *       next.add(new Jugs(jugs.small(), 0), "empty");
 *       next.add(new Jugs(jugs.small() - poured, jugs.large() + poured), "pour");
 *     })
 *     .from(new Jugs(0, 0))
 *     .to(jugs -> jugs.large() == 4)
 *     .shortest()
 *     .orElseThrow();
 * }</pre>
 *
 * <p>A large breadth-first search holds about 30 bytes a state beside the
 * {@linkplain #bytesPerState object}. Immutable, and thread-safe if its functions are.
 *
 * @param <S> a state
 * @param <M> the label of a move
 */
public final class StateSpace<S, M> {
  /** The moves of a space. */
  @FunctionalInterface
  public interface Moves<S, M> {
    /** Adds the successors of {@code state}: the same ones, in the same order, each time. */
    void from(S state, Successors<S, M> next);
  }

  /** Takes the successors of one state. Valid only during the call. */
  public static final class Successors<S, M> {
    private final ObjectRules.Receiver<S, M> receiver;

    Successors(ObjectRules.Receiver<S, M> receiver) {
      this.receiver = receiver;
    }

    /** Adds a move that costs 1. */
    public void add(S state, M label) {
      add(state, label, 1);
    }

    /** Adds a move at a cost of 0 or more. */
    public void add(S state, M label, long cost) {
      checkArgument(cost >= 0, "negative cost: %s", cost);
      receiver.take(requireNonNull(state, "null state"), requireNonNull(label, "null label"), cost);
    }
  }

  private final ObjectRules<S, M> rules;
  private final ObjectRules.@Nullable Moves<S, ?> predecessors;
  private final boolean hasFrom;

  private StateSpace(
      ObjectRules<S, M> rules, ObjectRules.@Nullable Moves<S, ?> predecessors, boolean hasFrom) {
    this.rules = rules;
    this.predecessors = predecessors;
    this.hasFrom = hasFrom;
  }

  /**
   * Returns the space of a function or of any Guava graph. A move costs 1, and is labelled with its
   * place among the successors, from 0.
   */
  public static <S> StateSpace<S, Integer> of(SuccessorsFunction<S> successors) {
    return of(successors, (from, to) -> 1);
  }

  /** Returns the same with a cost, of 0 or more, for the move between two states. */
  public static <S> StateSpace<S, Integer> of(
      SuccessorsFunction<S> successors, ToLongBiFunction<? super S, ? super S> cost) {
    requireNonNull(successors);
    requireNonNull(cost);
    return labelled((state, next) -> {
      int place = 0;
      for (S successor : successors.successors(state)) {
        next.add(successor, place++, cost.applyAsLong(state, successor));
      }
    });
  }

  /** Returns the space of moves that have labels, and may have costs. */
  public static <S, M> StateSpace<S, M> labelled(Moves<S, M> moves) {
    requireNonNull(moves);
    ObjectRules<S, M> rules = new ObjectRules<>(receiver -> {
      Successors<S, M> next = new Successors<>(receiver);
      return state -> moves.from(state, next);
    });
    return new StateSpace<>(rules, null, /* hasFrom= */ false);
  }

  /** Returns this space with the state that its searches start from. */
  public StateSpace<S, M> from(S start) {
    return fromAll(List.of(start));
  }

  /**
   * Returns this space with several starts. A route begins at whichever is best; with none, nothing
   * is reached.
   */
  public StateSpace<S, M> fromAll(Iterable<? extends S> starts) {
    List<S> distinct = ImmutableSet.<S>copyOf(starts).asList();
    checkArgument(
        distinct.isEmpty() || !distinct.get(0).getClass().isArray(),
        "states are compared with equals, which no two arrays pass: use a List or a record of values");
    return new StateSpace<>(rules.withStarts(distinct), predecessors, /* hasFrom= */ true);
  }

  /**
   * Returns this space with a canonical form. States of one form are searched once, so they must be
   * alike in their moves, costs, goals and estimates. Routes still hold the real states.
   */
  public StateSpace<S, M> canonical(UnaryOperator<S> form) {
    return with(rules.withCanonical(requireNonNull(form)));
  }

  /**
   * Returns this space with a different rank, from 0 to {@code count - 1}, for each canonical form.
   * A breadth-first search from one end, on one thread, then keeps one bit a rank in place of a
   * hash table.
   */
  public StateSpace<S, M> ranked(long count, ToLongFunction<? super S> rank) {
    checkArgument(count >= 1, "there must be at least one rank, not %s", count);
    return with(rules.withRanks(count, requireNonNull(rank)));
  }

  /** Returns this space with the promise that every move can be undone by one move. */
  public StateSpace<S, M> reversible() {
    return new StateSpace<>(rules, rules.moves(), hasFrom);
  }

  /** Returns this space with the function that gives the states from which a state is reached. */
  public StateSpace<S, M> predecessors(PredecessorsFunction<S> backward) {
    return new StateSpace<>(
        rules, StateSpace.<S>of(backward::predecessors).rules.moves(), hasFrom);
  }

  /**
   * Returns this space with what a state is charged against the budget's memory, in place of 64
   * bytes. If the heap runs out all the same, the search is stopped for memory too.
   */
  public StateSpace<S, M> bytesPerState(int bytes) {
    checkArgument(bytes >= 1, "a state takes at least one byte, not %s", bytes);
    return with(rules.withObjectBytes(bytes));
  }

  /** Returns the search for any state that passes {@code goal}. */
  public RouteSearch<S, M> to(Predicate<? super S> goal) {
    return search(test(goal), null, /* isGuided= */ false);
  }

  /**
   * Returns the search for a goal, guided by an estimate of the cost that remains. If that is never
   * too high the cheapest route is found; it need not be consistent. {@code Long.MAX_VALUE} says
   * that no goal can be reached. {@link RouteSearch#cheapest} and {@link RouteSearch#any} use it;
   * {@link RouteSearch#shortest} takes its estimate from {@link RouteSearch#guidedBy} alone.
   */
  public RouteSearch<S, M> to(Predicate<? super S> goal, ToLongFunction<? super S> estimate) {
    requireNonNull(estimate);
    Goal guided =
        test(goal).guidedBy((states, id) -> estimate.applyAsLong(rules.state(states, id)));
    return search(guided, null, /* isGuided= */ true);
  }

  /**
   * Returns the search for {@code target}, or a state of the same canonical form. If the space is
   * {@link #reversible} or has {@link #predecessors}, the shortest route is sought from both ends.
   */
  public RouteSearch<S, M> toState(S target) {
    Goal goal = test(rules.keyOf(requireNonNull(target))::equals);
    Rules backward =
        predecessors == null ? null : rules.withMoves(predecessors).withStarts(List.of(target));
    return search(goal, backward, /* isGuided= */ false);
  }

  /** Returns the questions about all states that can be reached. */
  public Reachable<S> reachable() {
    return new Reachable<>(HashedSpace.of(started(), rules));
  }

  private RouteSearch<S, M> search(Goal goal, @Nullable Rules backward, boolean isGuided) {
    Query query = new Query(started(), goal, backward, Query.Limits.NONE);
    return new RouteSearch<>(new HashedSpace<>(query, rules, isGuided));
  }

  private Goal test(Predicate<? super S> goal) {
    requireNonNull(goal);
    return (states, id) -> goal.test(rules.state(states, id));
  }

  private ObjectRules<S, M> started() {
    checkState(hasFrom, "a search needs a start: call from()");
    return rules;
  }

  private StateSpace<S, M> with(ObjectRules<S, M> changed) {
    return new StateSpace<>(changed, predecessors, hasFrom);
  }
}
