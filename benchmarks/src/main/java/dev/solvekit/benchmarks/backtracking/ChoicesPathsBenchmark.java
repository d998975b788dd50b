package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.Prefix;
import dev.solvekit.backtracking.choices.Callbacks;
import dev.solvekit.backtracking.choices.Carry;
import dev.solvekit.backtracking.choices.Family;
import dev.solvekit.backtracking.choices.Goal;
import dev.solvekit.backtracking.choices.SelectionState;
import dev.solvekit.backtracking.tree.BranchAndBound;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Finds the selection whose elements, each at its position, have the least sum of prices. */
@Case("Choices: the word of candidates and the walk of ranges on and off")
public class ChoicesPathsBenchmark extends Comparison {
  /** Orders use the word of candidates, and combinations the walk of ranges. */
  public enum Selections {
    ORDERS_OF_10,
    ORDERS_OF_A_MULTISET,
    THREE_OF_400
  }

  private static final int MAX_ELEMENTS = 512;

  @Param
  public Selections problem = Selections.ORDERS_OF_10;

  private final int[] prices = new Random(1).ints(MAX_ELEMENTS * 32, -999, 1000).toArray();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public int[] ours() {
    return answer(cheapest(family()));
  }

  @Benchmark
  @Peer("linked candidates and cursors")
  public int[] general() {
    return answer(cheapest(family().withoutFastPaths()));
  }

  private Family family() {
    return switch (problem) {
      case ORDERS_OF_10 -> Family.permutations(10, 10);
      case ORDERS_OF_A_MULTISET -> Family.multisetPermutations(new int[] {4, 4, 3, 3});
      case THREE_OF_400 -> Family.subsets(400, 3, 3);
    };
  }

  private int[] cheapest(Family family) {
    Callbacks<Void> callbacks = Callbacks.<Void>with(Carry.nothing())
        .withValue(0, (sum, at) -> sum + prices[at.size() * MAX_ELEMENTS + at.last()]);
    SearchTree<int[]> tree = SearchTree.of(
        budget -> new SelectionState<>(family, callbacks, Goal.least(Prefix::value), budget));
    return BranchAndBound.of(tree, Threads.one(), Budget.unlimited()).orElseThrow();
  }
}
