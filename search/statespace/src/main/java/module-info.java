/** Optimal search over implicit states, and puzzles of many bodies on a grid. */
module dev.solvekit.statespace {
  requires transitive com.google.common;
  requires transitive dev.solvekit.core;

  exports dev.solvekit.statespace;
  exports dev.solvekit.statespace.grid;
  exports dev.solvekit.statespace.problems;
}
