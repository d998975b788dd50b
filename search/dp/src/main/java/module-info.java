/** Dynamic programming over named numbers or a grid, with downhill paths and flow accumulation. */
module dev.solvekit.dp {
  requires com.google.common;
  requires transitive dev.solvekit.core;

  exports dev.solvekit.dp;
  exports dev.solvekit.dp.problems;
}
