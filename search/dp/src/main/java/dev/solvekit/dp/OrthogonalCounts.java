package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.GridDp.ValueRule;
import dev.solvekit.dp.counting.CountSum;
import dev.solvekit.dp.grid.GridRules;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;

/**
 * The fast path for the commonest question: counting the paths to a goal by orthogonal steps, under
 * a rule on values alone. Its {@link CountingLoop} asks the rule, walks and adds at once, where a
 * {@link Walk} and a {@link Memo} take four loops.
 */
final class OrthogonalCounts extends Filler {
  /** Opens and closes at most {@link #NODES_AT_ONCE} cells, and returns how many. */
  interface Loop {
    int advance(OrthogonalCounts counts);
  }

  static final int NODES_AT_ONCE = 1024;

  /** A count is stored as its complement, which is negative, so a new array knows nothing. */
  private static final long UNSEEN = 0;

  private static final long OPEN = 1;

  private static final int CELLS_FOR_OWN_LOOP = 1 << 17;
  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new CountingLoop());

  final IntGrid values;
  final ValueRule rule;
  final CountSum sum;

  /**
   * Whether a cycle is impossible or will be noticed later, so that cells may be left unvisited.
   */
  final boolean mayEndEarly;

  long[] complements = {};

  /** The open cells: the one in hand on top, over those that wait for it. */
  int[] stack = {};

  int depth;

  OrthogonalCounts(GridRules rules, CountSum sum, boolean mayEndEarly) {
    super(new StateGraph(rules));
    this.values = rules.grid;
    this.rule = rules.ruleOnValues();
    this.sum = sum;
    this.mayEndEarly = mayEndEarly;
  }

  static boolean covers(GridRules rules) {
    return rules.goal != null
        && rules.steps.size() == Offset.ORTHOGONAL.size()
        && rules.steps.containsAll(Offset.ORTHOGONAL)
        && rules.stepRule == null
        && rules.layerRule == null
        && rules.noData == null;
  }

  DpTable.OfLong table() {
    return new DpTable.OfLong(this, 0, cell -> ~complements[cell]);
  }

  @Override
  boolean isKnown(int cell) {
    return complements.length > 0 && complements[cell] < 0;
  }

  @Override
  void cover(int from, int to, Meter meter) {
    checkState(depth == 0, "a table was read while it was being filled");
    meter.check();
    if (complements.length == 0) {
      complements = meter.memory().longs(values.cellCount());
      complements[graph.goal()] = ~sum.one();
    }
    Loop loop = complements.length < CELLS_FOR_OWN_LOOP ? LOOPS.shared() : LOOPS.ownFor(rule);
    try {
      for (int root = from; root < to; root++) {
        if (complements[root] == UNSEEN) {
          descendFrom(root, loop, meter);
        }
      }
    } finally {
      while (depth > 0) {
        complements[stack[--depth]] = UNSEEN;
      }
      meter.memory().release(stack);
      stack = new int[0];
    }
  }

  private void descendFrom(int root, Loop loop, Meter meter) {
    meter.tick();
    stack = meter.memory().ensure(stack, 1);
    open(root);
    while (depth > 0) {
      stack = meter.memory().ensure(stack, (long) depth + NODES_AT_ONCE);
      meter.spend(loop.advance(this));
    }
  }

  void open(int cell) {
    if (complements[cell] == OPEN) {
      throw cycleThrough(cell);
    }
    complements[cell] = OPEN;
    stack[depth++] = cell;
  }

  private GridCycleException cycleThrough(int cell) {
    int[] cells =
        Arrays.stream(stack, 0, depth).dropWhile(other -> other != cell).toArray();
    return new GridCycleException(cells, values.columns());
  }
}
