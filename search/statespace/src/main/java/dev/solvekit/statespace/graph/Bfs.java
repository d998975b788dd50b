package dev.solvekit.statespace.graph;

/**
 * Breadth-first search (Moore, "The shortest path through a maze", 1959), a layer at a time.
 * {@link #run} is the loop; an implementation makes the next layer. When a layer is finished, every
 * state at its depth or less is stored and none of them is a goal. Time and memory are linear in
 * the states and moves that are met. Not thread-safe.
 */
interface Bfs {
  /** How a breadth-first search ended. */
  enum Ending {
    FOUND,
    EXHAUSTED,
    CAPPED
  }

  /** Hears of each layer that is whole and holds no goal. */
  @FunctionalInterface
  interface Listener {
    void passed(int depth, int states);
  }

  /** Makes the layer of the starts, and returns whether it holds a goal. */
  boolean start();

  /** Makes the next layer, and returns whether it holds a goal; it may then be unfinished. */
  boolean advance();

  /** Returns whether the next layer would hold any state. Nothing may follow this call. */
  boolean canAdvance();

  /** Returns the number of states in the last layer. */
  int width();

  /** Adds the keys of the route that was found, from its goal back to its start. */
  void addRoute(StateBatch out);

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
