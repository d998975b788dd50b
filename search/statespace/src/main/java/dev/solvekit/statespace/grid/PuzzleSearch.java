package dev.solvekit.statespace.grid;

import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Phases;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Work;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.KeyCounter;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call of a search on a puzzle. It builds the puzzle's tables under the call's budget, and
 * merges interchangeable bodies. If a function of the user's then tells some of them apart, it
 * begins again with those unmerged, on what is left of the budget. Not thread-safe.
 */
final class PuzzleSearch {
  /** A search on a puzzle that has been set up. */
  interface Search<T> {
    Outcome<T> run(PuzzleDecoder decoder, Attempt attempt);
  }

  private final PuzzleBodies bodies;
  private final PuzzleStart start;
  private final Budget budget;

  /** The leaders of the sets that must not be merged. */
  private final BitSet toldApart = new BitSet(0);

  private @Nullable Attempt latest;

  PuzzleSearch(PuzzleBodies bodies, PuzzleStart start, Budget budget) {
    this.bodies = bodies;
    this.start = start;
    this.budget = budget;
  }

  <T> Outcome<T> solve(Search<T> search) {
    Function<Budget, Outcome<T>> once =
        left -> Attempt.run(left, attempt -> search.run(setUp(attempt), attempt));
    return bodies.hasInterchangeable()
        ? untilMergingHolds(phases -> phases.solve(once))
        : once.apply(budget);
  }

  Count countReachable(Condition forbidden, Query.Limits limits) {
    return untilMergingHolds(phases -> phases.count(left -> toldApart.isEmpty()
        ? Query.countStates(
            left, attempt -> new Query(rules(setUp(attempt), forbidden), Goal.NONE, null, limits))
        : countWithoutSwaps(forbidden, limits, left)));
  }

  /**
   * Walks the arrangements with some bodies unmerged, but counts those that differ by swaps once.
   */
  private Count countWithoutSwaps(Condition forbidden, Query.Limits limits, Budget left) {
    long[] count = {0};
    Outcome<?> walk = Query.statesPerDepth(left, attempt -> {
      PuzzleDecoder decoder = setUp(attempt);
      KeyCounter keys =
          new KeyCounter(rules(decoder.merging(leader -> true), Condition.NEVER), attempt.meter());
      Goal counting = (states, id) -> {
        count[0] = keys.add(states, id);
        return false;
      };
      return new Query(
          rules(decoder, forbidden), counting, null, limits.withThreads(Threads.one()));
    });
    return Query.countOf(walk, count[0]);
  }

  static Rules rules(PuzzleDecoder decoder, Condition forbidden) {
    return decoder.rules(forbidden.compile(decoder), /* dropsRepeats= */ true);
  }

  private <R> R untilMergingHolds(Function<Phases, R> search) {
    Phases phases = Phases.under(budget);
    while (true) {
      try {
        return search.apply(phases);
      } catch (MergeWatch.ToldApart unmerged) {
        toldApart.set(unmerged.leader);
        Work wasted = requireNonNull(latest).meter().work();
        phases.count(left -> Count.exactly(0).withWork(wasted));
      }
    }
  }

  private PuzzleDecoder setUp(Attempt attempt) {
    latest = attempt;
    PuzzleDecoder decoder = bodies.compile(start, attempt.meter());
    return bodies.hasInterchangeable()
        ? decoder.merging(leader -> !toldApart.get(leader))
        : decoder;
  }
}
