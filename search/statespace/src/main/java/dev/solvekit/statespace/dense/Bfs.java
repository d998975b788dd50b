package dev.solvekit.statespace.dense;

/**
 * Breadth-first search, one layer at a time (Moore, "The shortest path through a maze", 1959).
 * Layer <i>d</i> holds the states whose fewest moves from a start are <i>d</i>, so the first goal
 * that is met is a nearest one. Each state is expanded once. Not thread-safe.
 */
public interface Bfs {
  /** A breadth-first search that can tell the way to a state. */
  interface WithTree extends Bfs, SearchTree {}

  /** Hears of each layer that is whole and holds no goal. */
  @FunctionalInterface
  interface Listener {
    void passed(int depth, int states);
  }

  /** Makes the layer of the starts, and returns whether it holds a goal. */
  boolean start();

  /** Makes the next layer, and returns whether it holds a goal; it may then be unfinished. */
  boolean advance();

  /** Returns whether the next layer would hold any state. No layer may follow this call. */
  boolean canAdvance();

  /** Returns the number of states in the last layer. */
  int width();

  /** Runs the search. The cap cuts it short only if there is a state beyond the cap. */
  default Ending run(int maxMoves, Listener listener) {
    boolean found = start();
    for (int depth = 0; !found; depth++) {
      if (width() == 0) {
        return Ending.EXHAUSTED;
      }
      listener.passed(depth, width());
      if (depth == maxMoves) {
        return canAdvance() ? Ending.CAPPED : Ending.EXHAUSTED;
      }
      found = advance();
    }
    return Ending.FOUND;
  }
}
