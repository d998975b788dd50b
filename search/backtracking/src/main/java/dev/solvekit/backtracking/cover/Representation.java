package dev.solvekit.backtracking.cover;

/** How a search holds the live options. A matrix picks its own; tests and benchmarks try each. */
public enum Representation {
  SPARSE_SETS,
  BITSETS,
  /** Bitsets, and a {@link SingleWordCover} once at most 64 options are live. */
  BITSETS_THEN_WORD
}
