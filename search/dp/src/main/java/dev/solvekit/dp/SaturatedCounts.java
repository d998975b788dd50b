package dev.solvekit.dp;

import static dev.solvekit.dp.Steps.first;
import static dev.solvekit.dp.Steps.rest;

import com.google.common.math.LongMath;
import dev.solvekit.core.internal.Memory;

/** The number of paths from each state, or {@link Long#MAX_VALUE} if that is less. */
final class SaturatedCounts extends LongMemo {
  SaturatedCounts(StateGraph graph) {
    super(graph);
  }

  @Override
  public void evaluate(int[] states, int count, Memory memory) {
    for (int i = 0; i < count; i++) {
      int state = states[i];
      long steps = graph.stepsFrom(state);
      long paths = emptyPaths(state, steps);
      for (long left = steps; left != 0; left = rest(left)) {
        paths = LongMath.saturatedAdd(paths, values[graph.target(state, first(left))]);
      }
      values[state] = paths;
    }
  }
}
