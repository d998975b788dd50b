package dev.solvekit.simulation.cube.search;

/**
 * The path of a depth-first search through one phase, with a cursor into each of the phase's
 * pruning tables at every depth. Not thread-safe.
 */
final class PhasePath {
  /** The strongest comes first, and leaves the others little to do. */
  private final PruningTable[] tables;

  private final long[] cursors;

  PhasePath(PruningTable[] tables, int maxDepth) {
    this.tables = tables;
    this.cursors = new long[(maxDepth + 1) * tables.length];
  }

  /**
   * Starts at {@code placement}, unless the phase needs more than {@code limit} turns from there.
   */
  boolean startWithin(byte[] placement, int limit) {
    for (int table = 0; table < tables.length; table++) {
      cursors[table] = tables[table].cursorAt(placement);
      if (PruningTable.bound(cursors[table]) > limit) {
        return false;
      }
    }
    return true;
  }

  /** Returns those of {@code turns} after which {@code limit} more might finish the phase. */
  int turnsWithin(int depth, int turns, int limit) {
    int left = turns;
    for (int table = 0; table < tables.length && left != 0; table++) {
      left = tables[table].turnsWithin(cursors[depth * tables.length + table], left, limit);
    }
    return left;
  }

  /** Extends the path from {@code depth}. */
  void step(int depth, int turn) {
    for (int table = 0; table < tables.length; table++) {
      int at = depth * tables.length + table;
      cursors[at + tables.length] = tables[table].after(cursors[at], turn);
    }
  }

  boolean isFinished(int depth) {
    for (int table = 0; table < tables.length; table++) {
      if (PruningTable.bound(cursors[depth * tables.length + table]) > 0) {
        return false;
      }
    }
    return true;
  }
}
