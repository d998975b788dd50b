package dev.solvekit.dp.grid;

import static dev.solvekit.dp.grid.StepOffsets.first;
import static dev.solvekit.dp.grid.StepOffsets.rest;
import static dev.solvekit.dp.order.DepthFirst.NONE;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpState;
import dev.solvekit.dp.Recurrence;
import dev.solvekit.dp.order.DepthFirst;
import java.lang.invoke.MethodHandles;

/**
 * The hot loops of a grid's table. {@link LoopCopies} copies this class for each list of callbacks,
 * so the JIT inlines them, and drops the tests for the rules that were not given.
 *
 * <p>A state is tried once, and once more after each dependency that it had to open. Each state is
 * opened only once, so there are at most two attempts a state in all.
 */
final class GridLoop implements GridCalls {
  /** A smaller table is done before a copy would be compiled. */
  private static final int STATES_FOR_OWN_COPY = 1 << 16;

  private static final long NO_STEPS = 0;

  // The bits of what was given.
  private static final int MASK = 1;
  private static final int DESCENDING = 2;
  private static final int VALUE_RULE = 4;
  private static final int STEP_RULE = 8;
  private static final int LAYERS = 16;
  private static final int DOWN = 32;
  private static final int UP = 64;
  private static final int RIGHT = 128;
  private static final int LEFT = 256;
  private static final int OTHER_STEPS = 512;

  /** Keeps {@link #COPIES} out of the copies, each of which would make its own. */
  static final class Copies {
    private static final LoopCopies<GridCalls> COPIES =
        new LoopCopies<>(MethodHandles.lookup(), GridCalls.class, new GridLoop());

    private Copies() {}

    static GridCalls of(GridCursor at, Object evaluator) {
      GridRules rules = at.rules;
      return at.stateCount() < STATES_FOR_OWN_COPY
          ? COPIES.shared()
          : COPIES.ownFor(
              evaluator,
              rules.valueRule,
              rules.stepRule,
              rules.layerRule,
              rules.stepCost,
              rules.noData,
              at.offsets.others == 0 ? null : rules.steps.size());
    }
  }

  @Override
  public void descend(PathMemo table, int from, int to, Meter meter) {
    DepthFirst memo = table.at.memo;
    for (int root = from; root < to; root++) {
      if (!memo.isClosed(root) && table.at.hasData(root)) {
        memo.open(root, meter);
        while (memo.depth() > 0) {
          long last = advance(table, memo.nextNodes(meter), meter);
          if (last == Long.MAX_VALUE && to - from == 1 && table.evaluator.endsAtMaxValue()) {
            memo.abandon();
            memo.put(root, last);
          }
        }
      }
    }
  }

  /**
   * Opens or closes so many states, and returns the value that was closed last.
   *
   * <p>The steps to the four sides are written out, and in one method, so that the JIT gives each a
   * branch of its own: the processor then guesses the next state instead of waiting for it.
   * Changing rows first leaves the runs along a row for last, which suits the cache.
   */
  private long advance(PathMemo table, int nodes, Meter meter) {
    GridCursor at = table.at;
    DepthFirst memo = at.memo;
    StepOffsets offsets = at.offsets;
    int given = given(at);
    int columns = at.columns;
    int state = memo.top();
    long value = 0;
    attempts:
    for (int left = nodes; left > 0; left--) {
      at.moveTo(state, (given & LAYERS) != 0);
      int cell = at.cell;
      int column = at.column;
      int own = at.grid.get(cell);
      long steps = NO_STEPS;
      if (cell != at.goal) {
        if ((given & DOWN) != 0
            && cell + columns < at.cellCount
            && allows(at, given, offsets.down, own, cell + columns)) {
          int target = (given & LAYERS) == 0 ? cell + columns : at.targets[offsets.down];
          if (!memo.isClosed(target)) {
            state = memo.open(target);
            continue;
          }
          steps |= 1L << offsets.down;
        }
        if ((given & UP) != 0
            && cell >= columns
            && allows(at, given, offsets.up, own, cell - columns)) {
          int target = (given & LAYERS) == 0 ? cell - columns : at.targets[offsets.up];
          if (!memo.isClosed(target)) {
            state = memo.open(target);
            continue;
          }
          steps |= 1L << offsets.up;
        }
        for (long others = (given & OTHER_STEPS) == 0 ? 0 : offsets.others & candidates(at);
            others != 0;
            others = rest(others)) {
          int step = first(others);
          if (allows(at, given, step, own, cell + offsets.strides[step])) {
            int target = at.target(step);
            if (!memo.isClosed(target)) {
              state = memo.open(target);
              continue attempts;
            }
            steps |= 1L << step;
          }
        }
        if ((given & RIGHT) != 0
            && column + 1 < columns
            && allows(at, given, offsets.right, own, cell + 1)) {
          int target = (given & LAYERS) == 0 ? cell + 1 : at.targets[offsets.right];
          if (!memo.isClosed(target)) {
            state = memo.open(target);
            continue;
          }
          steps |= 1L << offsets.right;
        }
        if ((given & LEFT) != 0 && column > 0 && allows(at, given, offsets.left, own, cell - 1)) {
          int target = (given & LAYERS) == 0 ? cell - 1 : at.targets[offsets.left];
          if (!memo.isClosed(target)) {
            state = memo.open(target);
            continue;
          }
          steps |= 1L << offsets.left;
        }
      }
      at.steps = steps;
      value = table.evaluator.evaluate(this, meter);
      state = memo.close(state, value);
    }
    return value;
  }

  /**
   * Returns the kinds of rule and of step that were given, as bits. In a copy each test always goes
   * one way, so the JIT makes this a constant, and the tests on it vanish.
   */
  private static int given(GridCursor at) {
    GridRules rules = at.rules;
    return (rules.noData == null ? 0 : MASK)
        | (rules.descending ? DESCENDING : 0)
        | (rules.valueRule == null ? 0 : VALUE_RULE)
        | (rules.stepRule == null ? 0 : STEP_RULE)
        | (rules.layerRule == null ? 0 : LAYERS)
        | (at.offsets.down == NONE ? 0 : DOWN)
        | (at.offsets.up == NONE ? 0 : UP)
        | (at.offsets.right == NONE ? 0 : RIGHT)
        | (at.offsets.left == NONE ? 0 : LEFT)
        | (at.offsets.others == 0 ? 0 : OTHER_STEPS);
  }

  @Override
  public void sweep(
      PathMemo table, int row, int column, int down, int right, int count, Meter meter) {
    GridCursor at = table.at;
    boolean allowsAll = at.rules.allowsAllSteps();
    for (int i = 0; i < count; i++) {
      at.moveToCell(row + i * down, column + i * right);
      if (!at.memo.isClosed(at.state) && (allowsAll || at.hasData(at.state))) {
        meter.spend(2);
        if (allowsAll) {
          at.steps = candidates(at);
        } else {
          gatherSteps(at);
        }
        at.memo.put(at.state, table.evaluator.evaluate(this, meter));
      }
    }
  }

  @Override
  public void gatherSteps(GridCursor at) {
    int given = given(at);
    int own = at.grid.get(at.cell);
    long steps = NO_STEPS;
    for (long left = candidates(at); left != 0; left = rest(left)) {
      int next = at.cell + at.offsets.strides[first(left)];
      steps |= allows(at, given, first(left), own, next) ? Long.lowestOneBit(left) : 0;
    }
    at.steps = steps;
  }

  private static long candidates(GridCursor at) {
    return at.cell == at.goal ? NO_STEPS : at.offsets.onGrid(at.row, at.column);
  }

  /**
   * Asks the rules about a step from a cell that holds {@code own} to the cell {@code next}, and
   * notes its target if there are layers.
   */
  @SuppressWarnings("NullAway") // A rule that was given is not null.
  private static boolean allows(GridCursor at, int given, int step, int own, int next) {
    GridRules rules = at.rules;
    if ((given & MASK) != 0 && rules.noData.get(next)) {
      return false;
    }
    int other = at.grid.get(next);
    return ((given & DESCENDING) == 0 || other < own)
        && ((given & VALUE_RULE) == 0 || rules.valueRule.allows(own, other))
        && ((given & STEP_RULE) == 0 || rules.stepRule.test(at.viewOf(step, own, other)))
        && ((given & LAYERS) == 0
            || at.leadsTo(step, rules.layerRule.applyAsInt(at.viewOf(step, own, other)), next));
  }

  @Override
  public long costOf(GridCursor at, int step) {
    int other = at.grid.get(at.cell + at.offsets.strides[step]);
    return requireNonNull(at.rules.stepCost)
        .applyAsLong(at.viewOf(step, at.grid.get(at.cell), other));
  }

  @Override
  public long ask(Recurrence.OfLong recurrence, DpState.OfLong at) {
    return recurrence.valueOf(at);
  }

  @Override
  public double ask(Recurrence.OfDouble recurrence, DpState.OfDouble at) {
    return recurrence.valueOf(at);
  }
}
