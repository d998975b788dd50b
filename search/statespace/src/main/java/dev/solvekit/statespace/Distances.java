package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.DistanceArray;
import dev.solvekit.statespace.dense.DistanceIndex;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How far each state of a space is from the nearest start, in moves or in cost.
 *
 * <pre>{@code
 * Distances<Integer> moves = IntSpace.below(10, (n, next) -> next.add((n + 3) % 10))
 *     .from(0)
 *     .reachable()
 *     .fewestMoves()
 *     .orElseThrow();
 * long toNine = moves.distanceOr(9, -1); // 3
 * List<Integer> last = moves.farthest(); // 7 alone
 * }</pre>
 *
 * <p>A look-up takes constant time, and a list one pass over the states. Lists hold canonical
 * forms, in no stated order. Immutable, and thread-safe if the space's functions are.
 *
 * @param <S> a state
 */
public final class Distances<S> {
  private final StateGraph<S, ?> graph;
  private final DistanceIndex index;

  Distances(StateGraph<S, ?> graph, DistanceIndex index) {
    this.graph = graph;
    this.index = index;
  }

  /** Returns whether no cap cut any way short, so that a state not reached cannot be. */
  public boolean isComplete() {
    return index.isComplete();
  }

  /** Returns the number of states that were reached, the starts included. */
  public int reachedCount() {
    return index.reachedCount();
  }

  /** Returns whether {@code state} was reached. */
  public boolean reaches(S state) {
    return distance(state).isPresent();
  }

  /** Returns the distance of {@code state}, if it was reached. */
  public OptionalLong distance(S state) {
    long distance = distanceOr(state, DistanceArray.UNREACHED);
    return distance < 0 ? OptionalLong.empty() : OptionalLong.of(distance);
  }

  /** Returns the distance of {@code state}, or {@code fallback} if it was not reached. */
  public long distanceOr(S state, long fallback) {
    int id = graph.idOf(requireNonNull(state));
    long distance = id == Graph.NONE ? DistanceArray.UNREACHED : index.distance(id);
    return distance < 0 ? fallback : distance;
  }

  /** Returns a best route from a start to {@code state}, if it was reached. */
  public Optional<Route<S, ?>> routeTo(S state) {
    if (!reaches(state)) {
      return Optional.empty();
    }
    Trail trail = index.trailTo(graph.idOf(state));
    return Meter.<Route<S, ?>>run(
            Budget.unlimited(), meter -> Outcome.solved(Route.along(graph.replay(trail, meter))))
        .map(Optional::<Route<S, ?>>of)
        .orElseThrow();
  }

  /** Returns the greatest distance, unless nothing was reached. */
  public OptionalLong maxDistance() {
    return reachedCount() == 0 ? OptionalLong.empty() : OptionalLong.of(index.maxDistance());
  }

  /** Returns the states at the greatest distance. */
  public List<S> farthest() {
    return at(maxDistance().orElse(0));
  }

  /** Returns the states whose distance is exactly {@code distance}. */
  public List<S> at(long distance) {
    return between(distance, distance);
  }

  /** Returns the states whose distance is at most {@code distance}. */
  public List<S> within(long distance) {
    return between(0, distance);
  }

  private List<S> between(long min, long max) {
    checkArgument(max >= 0, "negative distance: %s", max);
    ImmutableList.Builder<S> states = ImmutableList.builder();
    index.forEachKey(min, max, id -> states.add(graph.state(id)));
    return states.build();
  }

  @Override
  public String toString() {
    return "Distances[" + reachedCount() + " states]";
  }
}
