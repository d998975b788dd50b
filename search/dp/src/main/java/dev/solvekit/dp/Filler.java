package dev.solvekit.dp;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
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
    if (!isKnown(state)) {
      solve(state, Budget.unlimited(), meter -> Outcome.solved(state)).orElseThrow();
    }
    return state;
  }

  /** Makes sure that {@code state} is known, and then asks for the answer. */
  final <T> Outcome<T> solve(int state, Budget budget, Function<Meter, Outcome<T>> answer) {
    return Meter.run(budget, meter -> {
      cover(state, state + 1, meter);
      return answer.apply(meter);
    });
  }

  /** Works out a whole layer, and counts the states of it that are known in the end. */
  final Count fill(int layer, Budget budget) {
    int from = layer * graph.grid().cellCount();
    int to = from + graph.grid().cellCount();
    Meter meter = Meter.start(budget);
    try {
      cover(from, to, meter);
      return Count.exactly(knownAmong(from, to)).withWork(meter.work());
    } catch (LimitReached limit) {
      return Count.atLeast(knownAmong(from, to), limit.reason()).withWork(meter.work());
    }
  }

  private int knownAmong(int from, int to) {
    int known = 0;
    for (int state = from; state < to; state++) {
      known += isKnown(state) ? 1 : 0;
    }
    return known;
  }
}
