package dev.solvekit.backtracking.constraints;

/** The filters for special cases, which a benchmark can switch off to measure their gain. */
public enum FastPath {
  SHORT_SUM,
  DISTINCT_SUM,
  HALL_INTERVALS
}
