package dev.solvekit.dp.grid;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.counting.CountSum;

/** The number of paths from each state, modular or saturating. */
public final class BoundedCounts extends Evaluator {
  private final CountSum sum;
  private final boolean mayMissCycles;

  /** A search that {@code mayMissCycles} ends as soon as its count is sure to be saturated. */
  public BoundedCounts(GridCursor at, CountSum sum, boolean mayMissCycles) {
    super(at);
    this.sum = sum;
    this.mayMissCycles = mayMissCycles;
  }

  @Override
  long evaluate(GridCalls loop, Meter meter) {
    long paths = at.isEnd() ? sum.one() : 0;
    for (long left = at.steps; left != 0; left = rest(left)) {
      paths = sum.of(paths, at.valueAfter(first(left)));
    }
    return paths;
  }

  @Override
  boolean endsAtMaxValue() {
    return mayMissCycles;
  }
}
