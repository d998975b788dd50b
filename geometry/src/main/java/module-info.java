/** Sums and extremes over regions of a grid, and fair partitions by branch and bound. */
module dev.solvekit.geometry {
  requires com.google.common;
  requires transitive dev.solvekit.core;

  exports dev.solvekit.geometry;
  exports dev.solvekit.geometry.boxes;
  exports dev.solvekit.geometry.partition;
  exports dev.solvekit.geometry.problems;
}
