package dev.solvekit.core;

/**
 * Why a search ended before it knew the whole answer. Later versions may add reasons, so give a
 * switch a default.
 */
public enum StopReason {
  /** The budget's timeout or deadline passed. */
  TIME,
  /** The budget's nodes were spent. */
  NODES,
  /** The budget's memory was spent, or a table could not be allocated. */
  MEMORY,
  /** The budget's cancellation signal was raised. */
  CANCELLED,
  /** The thread was interrupted. Its interrupt flag is still set. */
  INTERRUPTED,
  /** A cap on moves, cost, turns or solutions cut off part of the search. */
  CAP,
  /** The {@link Visitor} asked for no more. */
  VISITOR
}
