package dev.solvekit.statespace;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Axis;
import dev.solvekit.statespace.dense.Graph;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A state space whose states are the {@code int}s of a range, such as the vertices of an
 * {@link AdjacencyList}. It is an {@link AxisSpace} of one axis, and has its limits and its costs
 * in memory.
 *
 * <pre>{@code
 * Route<Integer, Integer> route = IntSpace.below(100_001, (n, next) -> {
 *       next.add(n - 1);
 *       next.add(n + 1);
 *       next.addAtCost(0, 2 * n);
 *     })
 *     .clipped()
 *     .from(5)
 *     .toState(17)
 *     .cheapest()
 *     .orElseThrow();
 * }</pre>
 *
 * <p>Immutable, and thread-safe if its functions are.
 */
public final class IntSpace {
  /** The moves of a space. */
  @FunctionalInterface
  public interface Moves {
    /** Adds the successors of {@code state}: the same ones, in the same order, each time. */
    void from(int state, NextStates next);
  }

  private final Axis axis;
  private final NumberedSpace<Integer> space;

  private IntSpace(Axis axis, NumberedSpace<Integer> space) {
    this.axis = axis;
    this.space = space;
  }

  /** Returns the space of the states from 0 to {@code size - 1}. */
  public static IntSpace below(int size, Moves moves) {
    return over(Axis.below(size).named("state"), moves);
  }

  /** Returns the space of the states from {@code min} to {@code max}, both included. */
  public static IntSpace between(int min, int max, Moves moves) {
    return over(Axis.between(min, max).named("state"), moves);
  }

  private static IntSpace over(Axis axis, Moves moves) {
    requireNonNull(moves);
    NumberedSpace<Integer> space = new NumberedSpace<>(
        NumberedSpace.rank(axis),
        rank -> rank + axis.min(),
        state -> axis.contains(state) ? state - axis.min() : Graph.NONE);
    space.moves = (rank, at, next) -> moves.from(rank + axis.min(), next);
    return new IntSpace(axis, space);
  }

  /**
   * Returns this space with the moves that leave its range passed over. Otherwise such a move is an
   * error.
   */
  public IntSpace clipped() {
    return new IntSpace(axis, space.with(copy -> copy.isClipped = true));
  }

  /**
   * Returns this space with the states that its searches start from. With none, nothing is reached.
   */
  public IntSpace from(int... starts) {
    return new IntSpace(axis, space.withStarts(Arrays.stream(starts).map(this::rank)));
  }

  /** Returns the search for any state that passes {@code goal}. */
  public RouteSearch<Integer, Integer> to(IntPredicate goal) {
    requireNonNull(goal);
    return new RouteSearch<>(space.ready(copy -> copy.goal = at -> goal.test(at.get(axis))));
  }

  /** Returns the search for one state. */
  public RouteSearch<Integer, Integer> toState(int target) {
    return new RouteSearch<>(space.ready(copy -> copy.goalRank = rank(target)));
  }

  /** Returns the questions about all states that can be reached. */
  public Reachable<Integer> reachable() {
    return new Reachable<>(space.ready(copy -> {}));
  }

  private int rank(int state) {
    return (int) space.ranking.rank(state);
  }
}
