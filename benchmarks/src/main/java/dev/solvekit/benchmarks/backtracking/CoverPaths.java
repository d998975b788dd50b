package dev.solvekit.benchmarks.backtracking;

import com.google.common.base.Splitter;
import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.cover.MatrixBuilder;
import dev.solvekit.backtracking.cover.Representation;
import dev.solvekit.backtracking.problems.DlxProblem;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.backtracking.tree.SolutionCount;
import dev.solvekit.backtracking.tree.WalkBudget;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Counts all the solutions of a problem in the representation that is asked for. */
public abstract class CoverPaths extends Comparison {
  private BiFunction<Representation, WalkBudget, Backtrackable<int[]>> newState =
      (path, budget) -> {
        throw new IllegalStateException("no problem has been loaded");
      };

  final void load(CoverInstance instance) {
    Workloads.loadEveryProblemType();
    DlxProblem problem = DlxProblem.parse(instance.text());
    Map<String, Integer> numbers = new HashMap<>();
    problem.primaryItems().forEach(item -> numbers.put(item, numbers.size()));
    problem.secondaryItems().forEach(item -> numbers.put(item, numbers.size()));
    MatrixBuilder builder = new MatrixBuilder(
        problem.primaryItems().size(), problem.secondaryItems().size());
    for (String option : problem.options()) {
      for (String word : Splitter.on(' ').split(option)) {
        List<String> parts = Splitter.on(':').splitToList(word);
        builder.addEntry(
            numbers.getOrDefault(parts.get(0), -1), parts.size() > 1 ? parts.get(1) : null);
      }
      builder.endOption(0);
    }
    newState = builder.build()::newState;
  }

  final long count(Representation path) {
    SearchTree<int[]> tree = SearchTree.of(budget -> newState.apply(path, budget));
    return answer(SolutionCount.of(tree, Threads.one(), Long.MAX_VALUE, Budget.unlimited())
        .orElseThrow());
  }
}
