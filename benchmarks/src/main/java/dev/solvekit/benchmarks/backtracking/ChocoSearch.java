package dev.solvekit.benchmarks.backtracking;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/**
 * The searches that Choco's manual offers. Each benchmark names those that did best on its model.
 */
enum ChocoSearch {
  DEFAULT,
  INPUT_ORDER,
  SMALLEST_DOMAIN,
  CONFLICT_WEIGHTS,
  CONFLICT_WEIGHTS_AND_RESTARTS;

  /** Choco has much code to compile, and needs longer than others to reach its speed. */
  static final int WARM_UP_SECONDS = 3;

  Solver on(Model model, IntVar... variables) {
    Solver solver = model.getSolver();
    switch (this) {
      case DEFAULT -> {}
      case INPUT_ORDER -> solver.setSearch(Search.inputOrderLBSearch(variables));
      case SMALLEST_DOMAIN -> solver.setSearch(Search.minDomLBSearch(variables));
      case CONFLICT_WEIGHTS -> solver.setSearch(Search.domOverWDegSearch(variables));
      case CONFLICT_WEIGHTS_AND_RESTARTS -> {
        solver.setSearch(Search.lastConflict(Search.domOverWDegSearch(variables)));
        solver.setGeometricalRestart(100, 1.5, new FailCounter(model, 100), Integer.MAX_VALUE);
        solver.setNoGoodRecordingFromRestarts();
      }
    }
    return solver;
  }
}
