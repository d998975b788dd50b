package dev.solvekit.dp;

import static dev.solvekit.dp.Steps.first;
import static dev.solvekit.dp.Steps.rest;

import dev.solvekit.core.internal.Memory;

/** The number of paths from each state, modulo any positive {@code long}. */
final class ModularCounts extends LongMemo {
  private final long modulus;

  ModularCounts(StateGraph graph, long modulus) {
    super(graph);
    this.modulus = modulus;
  }

  @Override
  public void evaluate(int[] states, int count, Memory memory) {
    for (int i = 0; i < count; i++) {
      int state = states[i];
      long steps = graph.stepsFrom(state);
      values[state] = steps == 0 ? emptyPaths(state, steps) % modulus : sum(state, steps);
    }
  }

  private long sum(int state, long steps) {
    long paths = values[graph.target(state, first(steps))];
    for (long left = rest(steps); left != 0; left = rest(left)) {
      paths = add(values[graph.target(state, first(left))], paths);
    }
    return paths;
  }

  /** Subtracts the modulus first, so nothing wraps, and puts it back without a branch. */
  private long add(long a, long b) {
    long sum = a + (b - modulus);
    return sum + ((sum >> (Long.SIZE - 1)) & modulus);
  }
}
