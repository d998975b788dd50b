/** Small programs that use each part of solvekit from outside. */
module dev.solvekit.examples {
  requires dev.solvekit.backtracking;
  requires dev.solvekit.dp;
  requires dev.solvekit.geometry;
  requires dev.solvekit.simulation;
  requires dev.solvekit.statespace;
  requires dev.solvekit.unionfind;
}
