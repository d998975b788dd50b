package dev.solvekit.benchmarks.backtracking;

import static dev.solvekit.benchmarks.backtracking.GolombBenchmark.leastSpan;

import dev.solvekit.backtracking.constraints.ConstraintSearch;
import dev.solvekit.backtracking.constraints.ConstraintSearch.Schedule;
import dev.solvekit.backtracking.constraints.FastPath;
import dev.solvekit.backtracking.constraints.Model;
import dev.solvekit.backtracking.constraints.Network;
import dev.solvekit.backtracking.tree.BranchAndBound;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.backtracking.tree.SolutionCount;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Threads;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Solves a problem that a special filter is for, with it and without. */
@Case("Constraints: each special filter on and off")
public class FilterPathsBenchmark extends Comparison {
  private static final int MARKS = 10;

  /** It keeps the domains within a word, where short sums have their filter. */
  private static final int MAX_LENGTH = 63;

  @Param
  public FastPath problem = FastPath.SHORT_SUM;

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public long ours() {
    return answer(solve(network -> {}));
  }

  @Benchmark
  @Peer("without the filter")
  public long without() {
    return answer(solve(network -> network.switchOff(problem)));
  }

  private long solve(Consumer<Network> setting) {
    if (problem == FastPath.DISTINCT_SUM) {
      Model square = model(81, 1, 9).with(FilterPathsBenchmark::cagedLatinSquare);
      return SolutionCount.of(
              tree(square.with(setting)), Threads.one(), Long.MAX_VALUE, Budget.unlimited())
          .orElseThrow();
    }
    Model ruler = model(leastSpan(MARKS), 0, MAX_LENGTH).with(FilterPathsBenchmark::golombRuler);
    return BranchAndBound.of(tree(ruler.with(setting)), Threads.one(), Budget.unlimited())
        .orElseThrow()[MARKS - 1];
  }

  private static SearchTree<int[]> tree(Model model) {
    return SearchTree.of(budget -> new ConstraintSearch(model, Schedule.DEFAULT, budget));
  }

  private static Model model(int variables, int min, int max) {
    return new Model(filled(variables, min), filled(variables, max));
  }

  private static int[] filled(int length, int value) {
    return IntStream.range(0, length).map(i -> value).toArray();
  }

  private static void allDifferent(Network network, IntStream variables) {
    int[] scope = variables.toArray();
    network.allDifferent(scope, new int[scope.length]);
  }

  /** A 9 × 9 square with the sum of each three cells in a row or a column, which has a solution. */
  private static void cagedLatinSquare(Network network) {
    Random random = new Random(1);
    int[] rows = random.ints(0, 9).distinct().limit(9).toArray();
    int[] columns = random.ints(0, 9).distinct().limit(9).toArray();
    for (int line = 0; line < 18; line++) {
      int first = line < 9 ? 9 * line : line - 9;
      int step = line < 9 ? 1 : 9;
      int[] cells = IntStream.range(0, 9).map(i -> first + step * i).toArray();
      allDifferent(network, Arrays.stream(cells));
      for (int from = 0; from < 9; from += 3) {
        int[] cage = Arrays.copyOfRange(cells, from, from + 3);
        int sum = Arrays.stream(cage)
            .map(cell -> (rows[cell / 9] + columns[cell % 9]) % 9 + 1)
            .sum();
        network.linear(cage, filled(3, 1), sum, sum);
      }
    }
  }

  /** The model of {@link GolombBenchmark}. The variables are the marks, then their distances. */
  private static void golombRuler(Network network) {
    int length = MARKS - 1;
    int[] difference = {1, -1};
    network.fix(0, 0);
    network.cost(new int[] {length}, new int[] {1});
    allDifferent(network, IntStream.range(MARKS, leastSpan(MARKS)));
    network.linear(new int[] {leastSpan(MARKS) - 1, MARKS}, difference, 1, MAX_LENGTH);
    for (int from = 0, distance = MARKS; from < MARKS; from++) {
      for (int to = from + 1; to < MARKS; to++, distance++) {
        network.linear(new int[] {to, from, distance}, new int[] {1, -1, -1}, 0, 0);
        network.linear(new int[] {distance}, new int[] {1}, leastSpan(to - from), MAX_LENGTH);
        network.linear(
            new int[] {length, distance}, difference, leastSpan(MARKS - 1 - to + from), MAX_LENGTH);
      }
    }
  }
}
