package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.Ending;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.dense.RouteCounts;
import dev.solvekit.statespace.dense.Trail;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A question about a state space, and the searches that work on its store itself. Routes come as
 * trails. A search runs within an {@link Attempt}, which may already have paid for building the
 * rules.
 *
 * @param backward the rules from the goal, if it is one state and the moves into a state are known
 */
public record Query(Rules rules, Goal goal, @Nullable Rules backward, Limits limits) {
  /** The caps of a question and the threads that may work on it. */
  public record Limits(int maxMoves, long maxCost, Threads threads) {
    public static final Limits NONE = new Limits(Integer.MAX_VALUE, Long.MAX_VALUE, Threads.one());

    public Limits withMaxMoves(int moves) {
      checkArgument(moves >= 0, "negative cap on moves: %s", moves);
      return new Limits(moves, maxCost, threads);
    }

    public Limits withMaxCost(long cost) {
      checkArgument(cost >= 0, "negative cap on cost: %s", cost);
      return new Limits(maxMoves, cost, threads);
    }

    public Limits withThreads(Threads team) {
      return new Limits(maxMoves, maxCost, requireNonNull(team));
    }

    public boolean capsMoves() {
      return maxMoves != NONE.maxMoves;
    }

    public boolean capsCost() {
      return maxCost != NONE.maxCost;
    }
  }

  public Query with(Limits changed) {
    return new Query(rules, goal, backward, changed);
  }

  public Query with(Goal changed) {
    return new Query(rules, changed, backward, limits);
  }

  /** Finds the fewest moves by breadth-first search. */
  public Outcome<StateBatch> shortest(Attempt attempt) {
    Meter meter = attempt.meter();
    CostCappedRules capped = limits.capsCost() ? new CostCappedRules(rules, limits.maxCost) : null;
    Expansion searched = Expansion.of(capped == null ? rules : capped, attempt.memory());
    HashedBfs bfs = backward != null && capped == null
        ? new BidirectionalBfs(searched, backward, meter)
        : oneWayBfs(searched, meter);
    Ending ending = bfs.run(limits.maxMoves, (depth, states) -> attempt.prove(depth + 1L));
    if (ending == Ending.FOUND) {
      StateBatch keys = new StateBatch(rules, attempt.memory());
      bfs.addRoute(keys);
      Expansion plain = capped == null ? searched : Expansion.of(rules, attempt.memory());
      return Outcome.solved(Replay.trail(plain, keys, meter));
    }
    if (ending == Ending.CAPPED) {
      return attempt.stopped(StopReason.CAP);
    }
    return capped != null && capped.isCapped()
        ? Outcome.stopped(StopReason.CAP)
        : Outcome.impossible();
  }

  /** Finds the fewest moves by A*, taking the goal's estimates for moves. */
  public Outcome<StateBatch> guidedShortest(Attempt attempt) {
    return guided(attempt, searches -> searches.best(Measure.MOVES));
  }

  public Outcome<StateBatch> any(Attempt attempt) {
    return guided(attempt, Searches::any);
  }

  public Outcome<BigInteger> countShortest(Attempt attempt) {
    HashedGraph graph = new HashedGraph(rules, goal, attempt.meter());
    return new Searches(graph, null, limits, attempt).countShortest(RouteCounts.EXACT);
  }

  /**
   * Walks the whole space of the search that {@code setUp} builds. A stop shows the layers that
   * were finished; a goal stops it too.
   */
  public static Outcome<List<Long>> walk(
      Budget budget, Function<Attempt, Bfs> setUp, IntSupplier maxMoves) {
    List<Long> sizes = new ArrayList<>();
    Outcome<Ending> walk = Attempt.run(budget, attempt -> {
      Bfs bfs = setUp.apply(attempt);
      return switch (bfs.run(maxMoves.getAsInt(), (depth, states) -> sizes.add((long) states))) {
        case FOUND -> Outcome.stopped(StopReason.VISITOR);
        case CAPPED -> Outcome.stopped(StopReason.CAP);
        case EXHAUSTED -> Outcome.solved(Ending.EXHAUSTED);
      };
    });
    Outcome<List<Long>> outcome = walk.map(ending -> List.copyOf(sizes));
    return outcome instanceof Outcome.Stopped<List<Long>> stopped
        ? stopped.withBest(List.copyOf(sizes))
        : outcome;
  }

  /** Returns {@code value} as a count that ended in the way that {@code walk} did. */
  public static Count countOf(Outcome<?> walk, long value) {
    Count count = walk instanceof Outcome.Stopped<?> stopped
        ? Count.atLeast(value, stopped.reason())
        : Count.exactly(value);
    return count.withWork(walk.work());
  }

  /** Counts the states of the query that {@code setUp} builds. */
  public static Count countStates(Budget budget, Function<Attempt, Query> setUp) {
    return total(statesPerDepth(budget, setUp));
  }

  /** Walks the whole space of the query that {@code setUp} builds. */
  public static Outcome<List<Long>> statesPerDepth(Budget budget, Function<Attempt, Query> setUp) {
    int[] maxMoves = {0};
    Function<Attempt, Bfs> search = attempt -> {
      Query query = setUp.apply(attempt);
      maxMoves[0] = query.limits.maxMoves;
      return query.walk(attempt.meter());
    };
    return walk(budget, search, () -> maxMoves[0]);
  }

  /** Returns the number of states in the layers that {@code walk} finished. */
  public static Count total(Outcome<List<Long>> walk) {
    List<Long> sizes = walk.fold(all -> all, List::of, stopped -> stopped.best().orElseThrow());
    return countOf(walk, sizes.stream().mapToLong(Long::longValue).sum());
  }

  /** Returns the breadth-first search from the starts alone. */
  Bfs walk(Meter meter) {
    return oneWayBfs(Expansion.of(rules, meter.memory()), meter);
  }

  private Outcome<StateBatch> guided(Attempt attempt, Function<Searches, Outcome<Trail>> search) {
    HashedGraph graph = new HashedGraph(rules, goal, attempt.meter());
    return search
        .apply(new Searches(graph, graph::estimate, limits, attempt))
        .map(trail -> graph.realTrail(trail, attempt.meter()));
  }

  private HashedBfs oneWayBfs(Expansion searched, Meter meter) {
    return limits.threads.count() == 1
        ? new SerialBfs(searched, goal, meter, /* needsIds= */ false)
        : new ParallelBfs(searched.rules(), goal, limits.threads, meter);
  }
}
