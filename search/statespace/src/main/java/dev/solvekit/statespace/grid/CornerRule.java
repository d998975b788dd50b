package dev.solvekit.statespace.grid;

/**
 * When a diagonal step may pass a corner. Such a step has two <i>ways round</i>, each of two
 * straight steps:
 *
 * <pre>
 *   a T      from F to T, by way of a or of b
 *   F b
 * </pre>
 */
public enum CornerRule {
  /** Both ways round must be open, as in the Moving AI benchmarks. */
  NO_CUTTING,

  /** One way round must be open: a step may cut a corner, but not squeeze between two. */
  NO_SQUEEZING,

  /** Only the cell that is entered counts, as for a king in chess. */
  FREE
}
