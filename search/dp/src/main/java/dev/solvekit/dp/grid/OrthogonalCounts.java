package dev.solvekit.dp.grid;

import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.GridDp.ValueRule;
import dev.solvekit.dp.counting.CountSum;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the commonest question: counting the paths to a goal by orthogonal steps, under
 * rules on values or steps. Its {@link CountingLoop} is the search of {@link GridLoop} with the
 * four steps and the addition built in.
 */
public final class OrthogonalCounts extends GridTable {
  /** Opens and closes at most {@link #NODES_AT_ONCE} cells, and returns how many. */
  interface Loop {
    int advance(OrthogonalCounts counts);
  }

  static final int NODES_AT_ONCE = 1024;

  /** A count is stored as its complement, which is negative, so a new array knows nothing. */
  private static final long UNSEEN = 0;

  private static final long OPEN = 1;

  private static final int[] NO_CELLS = {};

  private static final int CELLS_FOR_OWN_LOOP = 1 << 17;
  private static final LoopCopies<Loop> LOOPS =
      new LoopCopies<>(MethodHandles.lookup(), Loop.class, new CountingLoop());

  final IntGrid values;
  final ValueRule rule;
  final @Nullable Predicate<DpStep> stepRule;
  final CountSum sum;

  /**
   * Whether a cycle is impossible or will be noticed later, so that cells may be left unvisited.
   */
  final boolean mayEndEarly;

  long[] complements = {};

  /** The open cells: the one in hand on top, over those that wait for it. */
  int[] stack = NO_CELLS;

  int depth;

  public OrthogonalCounts(GridRules rules, CountSum sum, boolean mayEndEarly) {
    super(new GridCursor(rules));
    this.values = rules.grid;
    this.rule = ruleOnValues(rules);
    this.stepRule = rules.stepRule;
    this.sum = sum;
    this.mayEndEarly = mayEndEarly;
  }

  private static ValueRule ruleOnValues(GridRules rules) {
    ValueRule given = rules.valueRule;
    if (given == null) {
      return rules.descending ? (from, to) -> to < from : (from, to) -> true;
    }
    return rules.descending ? (from, to) -> to < from && given.allows(from, to) : given;
  }

  public static boolean covers(GridRules rules) {
    return rules.goal != null
        && rules.steps.size() == Offset.ORTHOGONAL.size()
        && rules.steps.containsAll(Offset.ORTHOGONAL)
        && rules.layerRule == null
        && rules.noData == null;
  }

  /** Returns the count of a cell that was asked for. */
  public long countOf(int cell) {
    return ~complements[cell];
  }

  @Override
  boolean isKnown(int cell) {
    return complements.length > 0 && complements[cell] < 0;
  }

  @Override
  public void cover(int from, int to, Meter meter) {
    if (complements.length == 0) {
      complements = meter.memory().longs(values.cellCount());
      complements[at.goal] = ~sum.one();
    }
    Loop loop =
        complements.length < CELLS_FOR_OWN_LOOP ? LOOPS.shared() : LOOPS.ownFor(rule, stepRule);
    for (int root = from; root < to; root++) {
      if (complements[root] == UNSEEN) {
        descendFrom(root, loop, meter);
      }
    }
  }

  @Override
  protected void endQuery() {
    while (depth > 0) {
      complements[stack[--depth]] = UNSEEN;
    }
    stack = NO_CELLS;
  }

  @Override
  protected void dropObjects() {}

  private void descendFrom(int root, Loop loop, Meter meter) {
    meter.tick();
    stack = meter.memory().ensure(stack, 1);
    open(root);
    while (depth > 0) {
      stack = meter.memory().ensure(stack, (long) depth + NODES_AT_ONCE);
      meter.spend(loop.advance(this));
    }
  }

  /** Opens a cell, and returns it. */
  int open(int cell) {
    if (complements[cell] == OPEN) {
      throw cycleThrough(cell);
    }
    complements[cell] = OPEN;
    stack[depth++] = cell;
    return cell;
  }

  private RuntimeException cycleThrough(int cell) {
    int[] cells =
        Arrays.stream(stack, 0, depth).dropWhile(other -> other != cell).toArray();
    return at.rules.cycleError.apply(cells);
  }
}
