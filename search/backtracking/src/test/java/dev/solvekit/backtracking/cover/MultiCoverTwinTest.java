package dev.solvekit.backtracking.cover;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.ExactCover;
import dev.solvekit.backtracking.tree.BranchAndBound;
import dev.solvekit.backtracking.tree.OrderedEnumeration;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

final class MultiCoverTwinTest {
  private static final int ABSENT = -1;
  private static final int PLAIN = 0;
  private static final int SECONDARY = 2;

  /** Each option has, for each item, its colour there. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Problem(int[] least, int[] most, int[][] options, long[] costs) {
    static Problem random(
        Random random, int primary, int optionCount, int extraItems, int maxTimes) {
      int[] least = random.ints(primary, 0, maxTimes + 1).toArray();
      int[] most = IntStream.of(least)
          .map(min -> min + random.nextInt(3) * random.nextInt(2))
          .toArray();
      int[][] options = new int[optionCount][primary + SECONDARY];
      for (int[] option : options) {
        Arrays.fill(option, ABSENT);
        option[random.nextInt(primary)] = PLAIN;
        random
            .ints(random.nextInt(extraItems + 1), 0, option.length)
            .boxed()
            .toList()
            .forEach(item -> option[item] = item < primary ? PLAIN : random.nextInt(3));
      }
      return new Problem(
          least,
          most,
          options,
          random.longs(optionCount, random.nextInt(2) * -5L, 9).toArray());
    }

    SearchTree<List<Integer>> tree(Representation representation) {
      MatrixBuilder builder = new MatrixBuilder(least.length, SECONDARY);
      for (int option = 0; option < options.length; option++) {
        for (int item = 0; item < options[option].length; item++) {
          if (options[option][item] != ABSENT) {
            builder.addEntry(item, options[option][item] == PLAIN ? null : options[option][item]);
          }
        }
        builder.endOption(costs[option]);
      }
      MultiCoverMatrix matrix = builder.build(least.clone(), most.clone());
      return SearchTree.of(budget -> matrix.newState(representation, budget)).map(Ints::asList);
    }

    boolean isSolution(List<Integer> chosen) {
      return IntStream.range(0, least.length + SECONDARY).allMatch(item -> {
        List<Integer> colours = chosen.stream()
            .map(option -> options[option][item])
            .filter(colour -> colour != ABSENT)
            .toList();
        return item < least.length
            ? colours.size() >= least[item] && colours.size() <= most[item]
            : colours.size() < 2
                || (!colours.contains(PLAIN) && colours.stream().distinct().count() == 1);
      });
    }

    long cost(List<Integer> chosen) {
      return chosen.stream().mapToLong(option -> costs[option]).sum();
    }
  }

  @Property(tries = 300)
  void bothRepresentations_agreeWithTryingEverySet(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int primary,
      @ForAll @IntRange(max = 11) int options) {
    Problem problem = Problem.random(new Random(seed), primary, options, 2, 2);
    List<List<Integer>> expected = IntStream.range(0, 1 << options)
        .mapToObj(set -> IntStream.range(0, options)
            .filter(option -> (set >> option & 1) != 0)
            .boxed()
            .toList())
        .filter(problem::isSolution)
        .toList();
    assertThat(agreedSolutions(problem)).containsExactlyElementsIn(expected);
    Statistics.collect(expected.isEmpty());
    Statistics.coverage(coverage -> {
      coverage.check(true).percentage(p -> p > 10);
      coverage.check(false).percentage(p -> p > 10);
    });
  }

  @Property(tries = 4)
  void bothRepresentations_manyItems_walkOneTree(@ForAll long seed) {
    checkOneTree(Problem.random(new Random(seed), 300, 3000, 1, 1), 400);
  }

  @Property(tries = 4)
  void bothRepresentations_manyWords_walkOneTree(@ForAll long seed) {
    checkOneTree(Problem.random(new Random(seed), 8, 400, 2, 2), 2000);
  }

  private static void checkOneTree(Problem problem, int nodes) {
    Budget some = Budget.unlimited().withMaxNodes(nodes);
    List<List<Integer>> solutions = list(problem.tree(Representation.SPARSE_SETS), 1, some);
    assertThat(list(problem.tree(Representation.BITSETS), 1, some)).isEqualTo(solutions);
    Statistics.collect(solutions.isEmpty());
    Statistics.coverage(coverage -> coverage.check(false).count(n -> n > 0));
    assertThat(solutions).containsNoDuplicates();
    assertThat(solutions.stream().limit(20).allMatch(problem::isSolution)).isTrue();
  }

  @Example
  void multiplicity_ofOneItem_countsCombinationsAndTheLastCallHolds() {
    assertThat(ExactCover.of(List.of("a"))
            .multiplicity("a", 7, 7)
            .multiplicity("a", 2, 3)
            .options(IntStream.range(0, 70).boxed().toList(), (n, option) -> option.cover("a"))
            .count())
        .isEqualTo(Count.exactly(70 * 69 / 2 + 70 * 69 * 68 / 6));
  }

  private static List<List<Integer>> agreedSolutions(Problem problem) {
    List<List<Integer>> solutions =
        list(problem.tree(Representation.SPARSE_SETS), 1, Budget.unlimited());
    for (Representation representation :
        List.of(Representation.SPARSE_SETS, Representation.BITSETS)) {
      SearchTree<List<Integer>> tree = problem.tree(representation);
      for (int threads = 1; threads <= 2; threads++) {
        assertThat(list(tree, threads, Budget.unlimited())).isEqualTo(solutions);
        assertThat(
                BranchAndBound.of(tree, Threads.of(threads), Budget.unlimited()).solution())
            .isEqualTo(solutions.stream()
                .sorted(Comparator.comparingLong(problem::cost))
                .findFirst());
      }
    }
    return solutions;
  }

  private static List<List<Integer>> list(
      SearchTree<List<Integer>> tree, int threads, Budget budget) {
    List<List<Integer>> solutions = new ArrayList<>();
    OrderedEnumeration.run(tree, Threads.of(threads), Long.MAX_VALUE, budget, solutions::add);
    return solutions;
  }
}
