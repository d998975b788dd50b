package dev.solvekit.dp.grid;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.Extremes;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The least or greatest cost of a path from each state to an end, by Bellman's equation: the best,
 * over the allowed steps, of the step's cost and that of the state it leads to.
 */
public final class BestCosts extends Evaluator {
  /** The value of a state from which no path reaches an end. */
  private static final long NO_PATH = Long.MIN_VALUE;

  /** If not, a path costs the sum of its cells. */
  private final boolean hasStepCost;

  private final boolean wantsLeast;

  private BestCosts(GridCursor at, boolean wantsLeast) {
    super(at);
    this.hasStepCost = at.rules.stepCost != null;
    this.wantsLeast = wantsLeast;
  }

  public static BestCosts least(GridCursor at) {
    return new BestCosts(at, true);
  }

  public static BestCosts greatest(GridCursor at) {
    return new BestCosts(at, false);
  }

  @Override
  long evaluate(GridCalls loop, Meter meter) {
    long best = !at.isEnd() ? NO_PATH : hasStepCost ? 0 : at.grid.get(at.cell);
    // Less 1, NO_PATH wraps round to the greatest of all, so it is the worst either way.
    long shift = wantsLeast ? 1 : 0;
    for (long left = at.steps; left != 0; left = rest(left)) {
      best = Extremes.of(best - shift, costVia(first(left), loop) - shift, wantsLeast) + shift;
    }
    return best;
  }

  /** Returns whether a state that was asked for has a path. */
  public boolean hasPath(int state) {
    return at.hasData(state) && at.memo.valueOf(state) != NO_PATH;
  }

  /** Returns the first of {@code states} with the best path, if any has a path. */
  public OptionalInt bestAmong(IntStream states) {
    return states
        .filter(this::hasPath)
        .reduce(
            (best, state) -> beats(at.memo.valueOf(state), at.memo.valueOf(best)) ? state : best);
  }

  /** Retraces the best path, one node a cell, taking the earliest step wherever several tie. */
  public CellList pathFrom(int start, PathMemo table, Meter meter) {
    int[] cells = {};
    int length = 0;
    for (int state = start; ; ) {
      meter.tick();
      at.moveTo(state);
      table.loop.gatherSteps(at);
      cells = meter.memory().ensure(cells, length + 1L);
      cells[length++] = at.cell;
      if (at.isEnd()) {
        return new CellList(Arrays.copyOf(cells, length), at.grid.columns());
      }
      state = at.target(bestStep(table.loop));
    }
  }

  private int bestStep(GridCalls loop) {
    for (long left = at.steps; left != 0; left = rest(left)) {
      if (costVia(first(left), loop) == at.memo.valueOf(at.state)) {
        return first(left);
      }
    }
    throw new IllegalStateException("a rule or a cost changed its answer at " + at.place());
  }

  private boolean beats(long cost, long best) {
    return cost != NO_PATH && (best == NO_PATH || (wantsLeast ? cost < best : cost > best));
  }

  private long costVia(int step, GridCalls loop) {
    long onward = at.valueAfter(step);
    if (onward == NO_PATH) {
      return NO_PATH;
    }
    long own = hasStepCost ? loop.costOf(at, step) : at.grid.get(at.cell);
    long cost = own + onward;
    if (((own ^ cost) & (onward ^ cost)) < 0 || cost == NO_PATH) {
      throw new ArithmeticException(
          "the cost of a path from " + at.place() + " does not fit 64 bits");
    }
    return cost;
  }
}
