package dev.solvekit.dp;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.grid.CellList;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The least or greatest cost of a path from each state to an end. */
final class BestCosts extends LongMemo {
  /** The value of a state from which no path reaches an end. */
  private static final long NO_PATH = Long.MIN_VALUE;

  /** Without it, a path costs the sum of its cells. */
  private final @Nullable ToLongFunction<DpStep> stepCost;

  private final boolean wantsLeast;

  private BestCosts(
      StateGraph graph, @Nullable ToLongFunction<DpStep> stepCost, boolean wantsLeast) {
    super(graph);
    this.stepCost = stepCost;
    this.wantsLeast = wantsLeast;
  }

  static BestCosts least(StateGraph graph, @Nullable ToLongFunction<DpStep> stepCost) {
    return new BestCosts(graph, stepCost, true);
  }

  static BestCosts greatest(StateGraph graph, @Nullable ToLongFunction<DpStep> stepCost) {
    return new BestCosts(graph, stepCost, false);
  }

  @Override
  public int batchSize() {
    return stepCost == null ? super.batchSize() : 1;
  }

  @Override
  public void evaluate(int[] states, int count, Memory memory) {
    for (int i = 0; i < count; i++) {
      int state = states[i];
      long steps = graph.stepsFrom(state);
      long best = emptyPaths(state, steps) == 0 ? NO_PATH : stepCost == null ? cell(state) : 0;
      for (long left = steps; left != 0; left = rest(left)) {
        long cost = costVia(state, first(left));
        best = beats(cost, best) ? cost : best;
      }
      values[state] = best;
    }
  }

  boolean hasPath(int state) {
    return graph.hasData(graph.cellOf(state)) && values[state] != NO_PATH;
  }

  /** Returns the first of {@code states} with the best path, if any has a path. */
  OptionalInt bestAmong(IntStream states) {
    return states
        .filter(this::hasPath)
        .reduce((best, state) -> beats(values[state], values[best]) ? state : best);
  }

  /** Retraces the best path, one node a cell, taking the earliest step wherever several tie. */
  GridPath pathFrom(int start, Meter meter) {
    int[] cells = {};
    int length = 0;
    for (int state = start; ; ) {
      meter.tick();
      cells = meter.memory().ensure(cells, length + 1L);
      cells[length++] = graph.cellOf(state);
      long steps = graph.stepsFrom(state);
      if (steps == 0) {
        return new GridPath(
            new CellList(Arrays.copyOf(cells, length), graph.grid().columns()), values[start]);
      }
      while (costVia(state, first(steps)) != values[state]) {
        steps = rest(steps);
        if (steps == 0) {
          throw new IllegalStateException(
              "a rule or a cost changed its answer at " + graph.grid().cellAt(graph.cellOf(state)));
        }
      }
      state = graph.target(state, first(steps));
    }
  }

  private boolean beats(long cost, long best) {
    return cost != NO_PATH && (best == NO_PATH || (wantsLeast ? cost < best : cost > best));
  }

  private long costVia(int state, int step) {
    long onward = values[graph.target(state, step)];
    if (onward == NO_PATH) {
      return NO_PATH;
    }
    long own = stepCost == null ? cell(state) : stepCost.applyAsLong(graph.view(state, step));
    long cost = own + onward;
    if (((own ^ cost) & (onward ^ cost)) < 0 || cost == NO_PATH) {
      throw new ArithmeticException("the cost of a path from "
          + graph.grid().cellAt(graph.cellOf(state)) + " does not fit 64 bits");
    }
    return cost;
  }

  private int cell(int state) {
    return graph.grid().get(graph.cellOf(state));
  }
}
