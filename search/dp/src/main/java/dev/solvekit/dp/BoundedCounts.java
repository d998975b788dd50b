package dev.solvekit.dp;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.dp.counting.CountSum;

/** The number of paths from each state, modular or saturating. */
final class BoundedCounts extends LongMemo {
  private final CountSum sum;

  BoundedCounts(StateGraph graph, CountSum sum) {
    super(graph);
    this.sum = sum;
  }

  @Override
  public void evaluate(int[] states, int count, Memory memory) {
    for (int i = 0; i < count; i++) {
      int state = states[i];
      long steps = graph.stepsFrom(state);
      values[state] = steps == 0 ? sum.of(0, emptyPaths(state, steps)) : total(state, steps);
    }
  }

  private long total(int state, long steps) {
    long paths = values[graph.target(state, first(steps))];
    for (long left = rest(steps); left != 0; left = rest(left)) {
      paths = sum.of(paths, values[graph.target(state, first(left))]);
    }
    return paths;
  }
}
