/** Permutations, cubes and other twisty puzzles with their solvers, and turn-by-turn runs. */
module dev.solvekit.simulation {
  requires transitive dev.solvekit.core;
  requires com.google.common;
  requires dev.solvekit.statespace;

  exports dev.solvekit.simulation;
  exports dev.solvekit.simulation.cube;
  exports dev.solvekit.simulation.dice;
  exports dev.solvekit.simulation.permutation;
  exports dev.solvekit.simulation.problems;
  exports dev.solvekit.simulation.twisty;
}
