package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.statespace.graph.Bfs.Ending;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A question about a state space, and the choice of algorithm for each of its answers. Routes come
 * as trails. A search runs within an {@link Attempt}, which may already have paid for building the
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
    Expansion searched = Expansion.of(withinMaxCost(), attempt.memory());
    Bfs bfs = backward != null && !limits.capsCost()
        ? new BidirectionalBfs(searched, backward, attempt.meter())
        : oneWayBfs(searched, attempt);
    Ending ending = bfs.run(limits.maxMoves, (depth, states) -> attempt.prove(depth + 1L));
    return ending == Ending.FOUND
        ? trail(bfs::addRoute, searched, attempt)
        : unsolved(ending, searched, attempt);
  }

  /** Finds the fewest moves by A*, taking the goal's estimates for moves. */
  public Outcome<StateBatch> guidedShortest(Attempt attempt) {
    long cap = limits.capsMoves() ? limits.maxMoves : Long.MAX_VALUE;
    return aStar(withinMaxCost(), cap, AStar.Objective.MOVES, attempt);
  }

  public Outcome<StateBatch> cheapest(Attempt attempt) {
    return aStar(withinMaxMoves(), limits.maxCost, AStar.Objective.COST, attempt);
  }

  public Outcome<StateBatch> any(Attempt attempt) {
    return aStar(withinMaxMoves(), limits.maxCost, AStar.Objective.NONE, attempt);
  }

  public Outcome<BigInteger> countShortest(Attempt attempt) {
    Expansion searched = Expansion.of(withinMaxCost(), attempt.memory());
    CountingBfs bfs = new CountingBfs(searched, goal, attempt.meter());
    Ending ending = bfs.run(limits.maxMoves, (depth, states) -> attempt.prove(depth + 1L));
    return ending == Ending.FOUND
        ? Outcome.solved(bfs.total())
        : unsolved(ending, searched, attempt);
  }

  /**
   * Walks the whole space of the query that {@code setUp} builds. A stop shows the layers that were
   * finished; the goal stops it too.
   */
  public static Outcome<List<Long>> statesPerDepth(Budget budget, Function<Attempt, Query> setUp) {
    List<Long> sizes = new ArrayList<>();
    Outcome<Ending> walk = Attempt.run(budget, attempt -> {
      Query query = setUp.apply(attempt);
      Bfs bfs = query.oneWayBfs(Expansion.of(query.rules, attempt.memory()), attempt);
      return switch (bfs.run(query.limits.maxMoves, (depth, states) -> sizes.add((long) states))) {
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

  public static Count countStates(Budget budget, Function<Attempt, Query> setUp) {
    Outcome<List<Long>> walk = statesPerDepth(budget, setUp);
    List<Long> sizes = walk.fold(all -> all, List::of, stopped -> stopped.best().orElseThrow());
    return countOf(walk, sizes.stream().mapToLong(Long::longValue).sum());
  }

  private Outcome<StateBatch> aStar(
      Rules capped, long cap, AStar.Objective objective, Attempt attempt) {
    Expansion searched = Expansion.of(capped, attempt.memory());
    AStar search = new AStar(searched, goal, cap, objective, attempt);
    Ending ending = search.run();
    return ending == Ending.FOUND
        ? trail(search::addRoute, searched, attempt)
        : unsolved(ending, searched, attempt);
  }

  private Rules withinMaxMoves() {
    return limits.capsMoves()
        ? new CappedRules(rules, limits.maxMoves, /* countsMoves= */ true)
        : rules;
  }

  private Rules withinMaxCost() {
    return limits.capsCost()
        ? new CappedRules(rules, limits.maxCost, /* countsMoves= */ false)
        : rules;
  }

  private Bfs oneWayBfs(Expansion searched, Attempt attempt) {
    return limits.threads.count() == 1
        ? new SerialBfs(searched, goal, attempt.meter(), /* needsIds= */ false)
        : new ParallelBfs(searched.rules(), goal, limits.threads, attempt.meter());
  }

  private Outcome<StateBatch> trail(
      Consumer<StateBatch> addRoute, Expansion searched, Attempt attempt) {
    StateBatch keys = new StateBatch(rules, attempt.memory());
    addRoute.accept(keys);
    Expansion plain =
        searched.rules() instanceof CappedRules ? Expansion.of(rules, attempt.memory()) : searched;
    return Outcome.solved(Replay.trail(plain, keys, attempt.meter()));
  }

  private static <T> Outcome<T> unsolved(Ending ending, Expansion searched, Attempt attempt) {
    if (ending == Ending.CAPPED) {
      return attempt.stopped(StopReason.CAP);
    }
    return searched.rules() instanceof CappedRules capped && capped.isCapped()
        ? Outcome.stopped(StopReason.CAP)
        : Outcome.impossible();
  }
}
