package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import java.util.Optional;
import java.util.function.Function;

/**
 * Fills a table on demand. Between calls every state is unknown or has its value, even if the last
 * call threw. Not thread-safe.
 */
abstract class Filler {
  final StateGraph graph;

  Filler(StateGraph graph) {
    this.graph = graph;
  }

  abstract boolean isKnown(int state);

  /** Works out the states with data from {@code from} to before {@code to}. */
  abstract void cover(int from, int to, Meter meter);

  /** Makes sure, with no budget, that {@code state} is known, and returns it. */
  final int require(int state) {
    if (!isKnown(state) && graph.hasData(graph.cellOf(state))) {
      solve(state, Budget.unlimited(), meter -> Outcome.solved(state)).orElseThrow();
    }
    return state;
  }

  /** Makes sure that {@code state} is known, and then asks for the answer. */
  final <T> Outcome<T> solve(int state, Budget budget, Function<Meter, Outcome<T>> answer) {
    return Meter.run(
        budget,
        meter -> Meter.untilStopped(
            () -> {
              cover(state, state + 1, meter);
              return answer.apply(meter);
            },
            reason -> Outcome.stopped(afterStop(reason))));
  }

  /** Works out a whole layer, and counts the states of it that are known in the end. */
  final Count fill(int layer, Budget budget) {
    int from = layer * graph.grid().cellCount();
    int to = from + graph.grid().cellCount();
    Meter meter = Meter.start(budget);
    Optional<StopReason> stop = Meter.untilStopped(
        () -> {
          cover(from, to, meter);
          return Optional.empty();
        },
        reason -> Optional.of(afterStop(reason)));
    int known = knownAmong(from, to);
    return stop.map(reason -> Count.atLeast(known, reason))
        .orElse(Count.exactly(known))
        .withWork(meter.work());
  }

  /** Lets go of a user's objects, which may have left no room even for a result. */
  void makeRoom() {}

  private StopReason afterStop(StopReason reason) {
    if (reason == StopReason.MEMORY) {
      makeRoom();
    }
    return reason;
  }

  private int knownAmong(int from, int to) {
    int known = 0;
    for (int state = from; state < to; state++) {
      known += isKnown(state) && graph.hasData(graph.cellOf(state)) ? 1 : 0;
    }
    return known;
  }
}
