/** Optimal search over implicit states, and puzzles of many bodies on a grid. */
module dev.solvekit.statespace {
  requires transitive dev.solvekit.core;
  requires com.google.common;

  exports dev.solvekit.statespace;
}
