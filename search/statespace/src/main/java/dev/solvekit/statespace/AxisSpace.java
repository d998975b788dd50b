package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import java.util.List;
import java.util.function.Predicate;

/**
 * A state space whose states are a few small numbers, each on an {@link Axis}. It answers as a
 * {@link StateSpace} does, but runs on flat arrays and allocates nothing for a state.
 *
 * <pre>{@code
 * Axis small = Axis.between(0, 3);
 * Axis large = Axis.between(0, 5);
 * Route<AxisState, Integer> route = AxisSpace.over(small, large)
 *     .moves((at, next) -> {
 *       int poured = Math.min(at.get(small), 5 - at.get(large));
 *       next.add(3, at.get(large));
 *       next.add(at.get(small), 0);
 *       next.add(at.get(small) - poured, at.get(large) + poured);
 *     })
 *     .from(0, 0)
 *     .to(at -> at.get(large) == 4)
 *     .shortest()
 *     .orElseThrow();
 * }</pre>
 *
 * <p>The axes may have 2<sup>30</sup> states together. A search for moves takes a bit for each and
 * eight bytes for each that it reaches, and one for costs eight bytes for each. A search that meets
 * few of them takes memory for those alone. Immutable, and thread-safe if its functions are.
 */
public final class AxisSpace {
  /** The moves of a space. */
  @FunctionalInterface
  public interface Moves {
    /** Adds the successors of a state: the same ones, in the same order, each time. */
    void from(AxisView at, NextStates next);
  }

  private final NumberedSpace<AxisState> space;

  private AxisSpace(NumberedSpace<AxisState> space) {
    this.space = space;
  }

  /** Returns the space of all states over {@code axes}, with no moves yet. */
  public static AxisSpace over(Axis... axes) {
    Ranking ranking = NumberedSpace.rank(axes);
    return new AxisSpace(new NumberedSpace<>(
        ranking, rank -> new AxisState(ranking, rank), state -> {
          checkArgument(
              state.ranking.axes().equals(ranking.axes()), "%s is over other axes", state);
          return state.rank;
        }));
  }

  /** Returns this space with its moves. */
  public AxisSpace moves(Moves moves) {
    requireNonNull(moves);
    return new AxisSpace(
        space.with(copy -> copy.moves = (rank, at, next) -> moves.from(at.moveTo(rank), next)));
  }

  /**
   * Returns this space with the moves that leave the range of an axis passed over, as at the edge
   * of a map. Otherwise such a move is an error.
   */
  public AxisSpace clipped() {
    return new AxisSpace(space.with(copy -> copy.isClipped = true));
  }

  /**
   * Returns this space without the moves into states that fail {@code allowed}. A start is not
   * tested. Calls add up.
   */
  public AxisSpace where(Predicate<AxisView> allowed) {
    Predicate<AxisView> both =
        space.filter == null ? requireNonNull(allowed) : space.filter.and(allowed);
    return new AxisSpace(space.with(copy -> copy.filter = both));
  }

  /** Returns this space with the state that its searches start from: a value for each axis. */
  public AxisSpace from(int... values) {
    return fromAll(List.of(values));
  }

  /** Returns this space with any number of starts. A route begins at whichever is best. */
  public AxisSpace fromAll(Iterable<int[]> starts) {
    return new AxisSpace(space.withStarts(Streams.stream(starts).mapToInt(this::rank)));
  }

  /** Returns the search for any state that passes {@code goal}. */
  public RouteSearch<AxisState, Integer> to(Predicate<AxisView> goal) {
    return new RouteSearch<>(space.ready(copy -> copy.goal = requireNonNull(goal)));
  }

  /** Returns the search for one state. */
  public RouteSearch<AxisState, Integer> toState(int... values) {
    return new RouteSearch<>(space.ready(copy -> copy.goalRank = rank(values)));
  }

  /** Returns the questions about all states that can be reached. */
  public Reachable<AxisState> reachable() {
    return new Reachable<>(space.ready(copy -> {}));
  }

  /** Returns the state with a value for each axis, to look it up in a result. */
  public AxisState state(int... values) {
    return new AxisState(space.ranking, rank(values));
  }

  private int rank(int... values) {
    return (int) space.ranking.rank(values);
  }
}
