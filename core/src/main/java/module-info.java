/** What every part of solvekit shares: grids, budgets, outcomes and input errors. */
@SuppressWarnings("module") // The modules that internal is exported to are compiled after this one.
module dev.solvekit.core {
  requires com.google.common;
  requires transitive org.jspecify;

  exports dev.solvekit.core;
  exports dev.solvekit.core.internal to
      dev.solvekit.backtracking,
      dev.solvekit.dp,
      dev.solvekit.geometry,
      dev.solvekit.simulation,
      dev.solvekit.statespace,
      dev.solvekit.unionfind;
}
