package dev.solvekit.statespace.dense;

import static com.google.common.base.Preconditions.checkArgument;

/** An estimate of the distance from each state to the nearest goal. */
@FunctionalInterface
public interface Guide {
  /** The estimate for a state from which no goal can be reached. */
  long DEAD_END = Long.MAX_VALUE;

  /** Takes an id of the space's own graph. */
  long estimate(int origin);

  /** Returns the estimate for an id of {@code graph}, and refuses a negative one. */
  default long estimate(Graph graph, int id) {
    long estimate = estimate(graph.origin(id));
    checkArgument(estimate >= 0, "negative estimate: %s", estimate);
    return estimate;
  }
}
