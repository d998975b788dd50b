package dev.solvekit.statespace.graph;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A space whose states are told apart by a hash table. Its plain breadth-first searches work on the
 * store itself, and so can use threads, ranks and both ends.
 *
 * @param isGuided whether the query's goal has estimates
 */
public record HashedSpace<S, M>(Query query, Decoder<S, M> decoder, boolean isGuided)
    implements Space<S, M> {
  /** Returns the space of {@code rules} with no goal. */
  public static <S, M> HashedSpace<S, M> of(Rules rules, Decoder<S, M> decoder) {
    return new HashedSpace<>(
        new Query(rules, Goal.NONE, null, Query.Limits.NONE), decoder, /* isGuided= */ false);
  }

  @Override
  public StateGraph<S, M> open(Meter meter) {
    return new Opened(meter);
  }

  @Override
  public Outcome<Itinerary<S, M>> shortest(Query.Limits limits, Attempt attempt) {
    return query.with(limits).shortest(attempt).map(this::itinerary);
  }

  @Override
  public Bfs walk(Threads threads, Meter meter) {
    return query.with(Query.Limits.NONE.withThreads(threads)).walk(meter);
  }

  @Override
  public Bfs walkUntil(Predicate<S> stop, Meter meter) {
    return query.with((states, id) -> stop.test(decoder.state(states, id))).walk(meter);
  }

  /** Returns a batch that holds a route in the caller's types. */
  public Itinerary<S, M> itinerary(StateBatch trail) {
    List<S> states = new ArrayList<>(List.of(decoder.state(trail, 0)));
    List<M> moves = new ArrayList<>();
    for (int step = 1; step < trail.size(); step++) {
      moves.add(decoder.move(states.get(step - 1), trail.label(step)));
      states.add(decoder.state(trail, step));
    }
    long[] costs = new long[moves.size()];
    Arrays.setAll(costs, move -> trail.cost(move + 1));
    return new Itinerary<>(states, moves, costs);
  }

  private final class Opened extends HashedGraph implements StateGraph<S, M> {
    private final StateBatch probe;

    Opened(Meter meter) {
      super(query.rules(), query.goal(), meter);
      probe = new StateBatch(rules, meter.memory(), 1);
    }

    @Override
    public @Nullable Guide guide() {
      return isGuided ? this::estimate : null;
    }

    @Override
    public S state(int id) {
      return decoder.state(store, id);
    }

    @Override
    public synchronized int idOf(S state) {
      probe.truncate(0);
      decoder.add(state, probe);
      rules.toKeys(probe);
      return store.find(probe, 0);
    }

    @Override
    public Itinerary<S, M> replay(Trail trail, Meter meter) {
      return itinerary(realTrail(trail, meter));
    }
  }
}
