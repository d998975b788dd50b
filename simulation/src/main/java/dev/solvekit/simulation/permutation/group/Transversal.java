package dev.solvekit.simulation.permutation.group;

/** The ways back to one base point from each point of its orbit. Never changed once made. */
final class Transversal {
  final int base;

  /** The points, in the order in which a search should try them. The base comes first. */
  final int[] orbit;

  /** By point, a member of the level that sends it to the base; null outside the orbit. */
  final int[][] waysBack;

  Transversal(int[] orbit, int[][] waysBack) {
    this.base = orbit[0];
    this.orbit = orbit;
    this.waysBack = waysBack;
  }
}
