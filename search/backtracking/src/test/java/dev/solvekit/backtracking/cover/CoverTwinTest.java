package dev.solvekit.backtracking.cover;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.primitives.Ints;
import dev.solvekit.backtracking.tree.BranchAndBound;
import dev.solvekit.backtracking.tree.OrderedEnumeration;
import dev.solvekit.backtracking.tree.SearchTree;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

final class CoverTwinTest {
  private static final int PLAIN = 0;

  /** Each option maps its items to their colours. */
  private record Problem(int primary, int secondary, List<Map<Integer, Integer>> options) {
    static Problem random(long seed, int primary, int secondary, int optionCount, int length) {
      Random random = new Random(seed);
      List<Map<Integer, Integer>> options = new ArrayList<>();
      while (options.size() < optionCount) {
        Map<Integer, Integer> option = new TreeMap<>(Map.of(random.nextInt(primary), PLAIN));
        for (int i = length / 2 + random.nextInt(length); i > 0; i--) {
          int item = random.nextInt(primary + secondary);
          option.put(item, item < primary ? PLAIN : random.nextInt(3));
        }
        options.add(option);
      }
      return new Problem(primary, secondary, options);
    }

    static long cost(int option) {
      return option * 7L % 11 - 4;
    }

    CoverMatrix matrix() {
      MatrixBuilder builder = new MatrixBuilder(primary, secondary);
      for (int option = 0; option < options.size(); option++) {
        options
            .get(option)
            .forEach((item, colour) -> builder.addEntry(item, colour == PLAIN ? null : colour));
        builder.endOption(cost(option));
      }
      return builder.build();
    }

    /** The slow, obvious twin: covers the primary items in order. */
    void solve(List<Integer> chosen, Map<Integer, Integer> used, List<List<Integer>> found) {
      int item = IntStream.range(0, primary)
          .filter(i -> !used.containsKey(i))
          .findFirst()
          .orElse(-1);
      if (item < 0) {
        found.add(chosen.stream().sorted().toList());
      }
      for (int option = 0; option < options.size() && item >= 0; option++) {
        if (options.get(option).containsKey(item) && fits(options.get(option), used)) {
          Map<Integer, Integer> after = new HashMap<>(used);
          after.putAll(options.get(option));
          chosen.add(option);
          solve(chosen, after, found);
          chosen.remove(chosen.size() - 1);
        }
      }
    }

    private static boolean fits(Map<Integer, Integer> option, Map<Integer, Integer> used) {
      return option.entrySet().stream()
          .allMatch(entry -> !used.containsKey(entry.getKey())
              || (entry.getValue() != PLAIN && entry.getValue().equals(used.get(entry.getKey()))));
    }
  }

  private record Walk(List<List<Integer>> solutions, long nodes) {}

  @Property(tries = 200)
  void bothRepresentations_smallProblems_agreeWithRecursion(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 9) int primary,
      @ForAll @IntRange(max = 4) int secondary,
      @ForAll @IntRange(max = 40) int options) {
    check(Problem.random(seed, primary, secondary, options, 3));
  }

  @Property(tries = 12)
  void bothRepresentations_severalWordsOfOptions_agreeWithRecursion(
      @ForAll long seed,
      @ForAll @IntRange(max = 6) int secondary,
      @ForAll @IntRange(min = 60, max = 600) int options) {
    check(Problem.random(seed, 14 + options / 60, secondary, options, 4 + options / 120));
  }

  @Example
  void bothRepresentations_wholeWordsOfOptions_agreeWithRecursion() {
    check(Problem.random(1, 8, 2, 64, 3));
    check(Problem.random(1, 10, 2, 128, 4));
  }

  @Example
  void matrix_choosesBitsetsForSmallDenseProblemsOnly() {
    assertThat(Problem.random(1, 70, 0, 2000, 6).matrix().representation)
        .isEqualTo(Representation.BITSETS_THEN_WORD);
    assertThat(Problem.random(1, 600, 0, 3000, 4).matrix().representation)
        .isEqualTo(Representation.SPARSE_SETS);
    assertThat(Problem.random(1, 1024, 0, 100, 200).matrix().representation)
        .isEqualTo(Representation.BITSETS_THEN_WORD);
    assertThat(Problem.random(1, 1025, 0, 100, 200).matrix().representation)
        .isEqualTo(Representation.SPARSE_SETS);
    assertThat(Problem.random(1, 2, 9000, 20, 2).matrix().representation)
        .isEqualTo(Representation.SPARSE_SETS);
    assertThat(Problem.random(1, 2, 3000, 500, 2).matrix().representation)
        .isEqualTo(Representation.BITSETS_THEN_WORD);
    assertThat(Problem.random(1, 2, 3000, 4000, 2).matrix().representation)
        .isEqualTo(Representation.SPARSE_SETS);
  }

  private static void check(Problem problem) {
    List<List<Integer>> expected = new ArrayList<>();
    problem.solve(new ArrayList<>(), Map.of(), expected);
    CoverMatrix matrix = problem.matrix();
    SearchTree<List<Integer>> dense = SearchTree.of(
            budget -> matrix.newState(Representation.BITSETS_THEN_WORD, budget))
        .map(Ints::asList);
    SearchTree<List<Integer>> sparse =
        SearchTree.of(budget -> new SparseCover(matrix, budget)).map(Ints::asList);

    Walk walk = walk(dense, 1);
    Comparator<List<Integer>> anyOrder = Comparator.comparing(List::toString);
    assertThat(walk.solutions().stream().sorted(anyOrder).toList())
        .isEqualTo(expected.stream().sorted(anyOrder).toList());
    assertThat(walk(sparse, 1)).isEqualTo(walk);
    assertThat(walk(
            SearchTree.of(budget -> matrix.newState(Representation.BITSETS, budget))
                .map(Ints::asList),
            1))
        .isEqualTo(walk);
    for (SearchTree<List<Integer>> tree : List.of(dense, sparse)) {
      assertThat(walk(tree, 2).solutions()).isEqualTo(walk.solutions());
      assertThat(BranchAndBound.of(tree, Threads.one(), Budget.unlimited()).solution())
          .isEqualTo(walk.solutions().stream()
              .sorted(Comparator.comparingLong(
                  cover -> cover.stream().mapToLong(Problem::cost).sum()))
              .findFirst());
    }
  }

  private static Walk walk(SearchTree<List<Integer>> tree, int threads) {
    List<List<Integer>> solutions = new ArrayList<>();
    Count count = OrderedEnumeration.run(
        tree, Threads.of(threads), Long.MAX_VALUE, Budget.unlimited(), solutions::add);
    return new Walk(solutions, count.work().nodes());
  }
}
