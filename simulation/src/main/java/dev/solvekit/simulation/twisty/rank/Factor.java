package dev.solvekit.simulation.twisty.rank;

/** One digit of the rank of a position. */
interface Factor {
  long size();

  /** Returns the value at the goal. */
  long solved();

  /** Adds to each of {@code ranks}, by move, {@code weight} times the value after that move. */
  void addNeighbours(long value, long weight, long[] ranks);
}
