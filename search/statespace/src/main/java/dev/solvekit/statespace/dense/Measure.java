package dev.solvekit.statespace.dense;

/** What a search minimises: the distance of a state. */
public enum Measure {
  /** The number of moves. */
  MOVES,

  /** The sum of the moves' costs. */
  COST,

  /** The cost of the dearest move. */
  BOTTLENECK
}
