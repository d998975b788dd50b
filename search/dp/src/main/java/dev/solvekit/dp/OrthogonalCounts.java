package dev.solvekit.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Meter;

/**
 * The fast path for the commonest question: counting orthogonal descents to a goal, with no other
 * rule. It compares, walks and adds in one loop, where a {@link Walk} and a {@link Memo} take four.
 * Descents cannot form a cycle, so a cell needs no mark beside its count.
 */
final class DescentCounts extends Filler {
  private static final int NODES_AT_ONCE = 1024;

  /** A count is stored as its complement, which is negative, so a new array knows nothing. */
  private static final long UNKNOWN = 0;

  private final IntGrid heights;
  private final int goal;
  private final CountSum sum;
  private long[] complements = {};

  /** The cell in hand on top, over those that wait for it. */
  private int[] stack = {};

  private int depth;

  DescentCounts(StateGraph graph, Cell goal, CountSum sum) {
    super(graph);
    this.heights = graph.grid();
    this.goal = heights.indexOf(goal);
    this.sum = sum;
  }

  static boolean covers(Rules rules) {
    return rules.descending
        && rules.steps.size() == Offset.ORTHOGONAL.size()
        && rules.steps.containsAll(Offset.ORTHOGONAL)
        && rules.valueRule == null
        && rules.stepRule == null
        && rules.layerRule == null
        && rules.noData == null;
  }

  long countOf(int cell) {
    return ~complements[cell];
  }

  @Override
  boolean isKnown(int cell) {
    return complements.length > 0 && complements[cell] != UNKNOWN;
  }

  @Override
  void cover(int from, int to, Meter meter) {
    meter.check();
    if (complements.length == 0) {
      complements = meter.memory().longs(heights.cellCount());
      complements[goal] = ~sum.one();
    }
    try {
      for (int root = from; root < to; root++) {
        if (complements[root] == UNKNOWN) {
          descendFrom(root, meter);
        }
      }
    } finally {
      meter.memory().release(stack);
      stack = new int[0];
    }
  }

  private void descendFrom(int root, Meter meter) {
    meter.tick();
    stack = meter.memory().ensure(stack, 1);
    stack[0] = root;
    for (depth = 1; depth > 0; ) {
      stack = meter.memory().ensure(stack, (long) depth + NODES_AT_ONCE);
      meter.spend(advance());
    }
  }

  /** Opens and closes some cells, and returns how often. */
  private int advance() {
    int columns = heights.columns();
    int top = depth - 1;
    int cell = stack[top];
    int nodes = 0;
    while (nodes++ < NODES_AT_ONCE) {
      long paths = pathsFrom(cell, cell % columns);
      if (paths < 0) {
        cell = (int) ~paths;
        stack[++top] = cell;
      } else {
        complements[cell] = ~paths;
        // Only a saturated count meets the limit, and then so do all that wait for it.
        while (paths == sum.limit() && top > 0) {
          complements[stack[--top]] = ~paths;
        }
        if (--top < 0) {
          break;
        }
        cell = stack[top];
      }
    }
    depth = top + 1;
    return Math.min(nodes, NODES_AT_ONCE);
  }

  /**
   * Returns the count of a cell, or else the complement of a lower neighbour that is still unknown.
   * Changing rows first leaves the runs along a row for last, which suits the cache.
   */
  private long pathsFrom(int cell, int column) {
    int columns = heights.columns();
    int height = heights.get(cell);
    long paths = 0;
    if (cell + columns < complements.length && heights.get(cell + columns) < height) {
      if (complements[cell + columns] == UNKNOWN) {
        return ~(cell + columns);
      }
      paths = countOf(cell + columns);
    }
    if (cell >= columns && heights.get(cell - columns) < height) {
      if (complements[cell - columns] == UNKNOWN) {
        return ~(cell - columns);
      }
      paths = sum.of(countOf(cell - columns), paths);
    }
    if (column + 1 < columns && heights.get(cell + 1) < height) {
      if (complements[cell + 1] == UNKNOWN) {
        return ~(cell + 1);
      }
      paths = sum.of(countOf(cell + 1), paths);
    }
    if (column > 0 && heights.get(cell - 1) < height) {
      if (complements[cell - 1] == UNKNOWN) {
        return ~(cell - 1);
      }
      paths = sum.of(countOf(cell - 1), paths);
    }
    return paths;
  }
}
