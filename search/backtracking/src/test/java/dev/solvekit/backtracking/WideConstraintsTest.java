package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Constraints whose states, values or tuples take several words. */
final class WideConstraintsTest {
  @Property(tries = 20)
  void automaton_ofManyStates_countsTheMultiples(
      @ForAll @IntRange(min = 63, max = 200) int divisor) {
    List<Axis> digits = Constraints.variables(4, 0, 9);
    Count multiples = Constraints.over(digits)
        .automaton(
            digits, divisor, (rest, digit) -> (10 * rest + digit) % divisor, rest -> rest == 0)
        .search()
        .count();

    assertThat(multiples).isEqualTo(Count.exactly(9999 / divisor + 1));
    assertThat(multiples.work().nodes()).isAtMost(4 * multiples.value());
  }

  @Property(tries = 20)
  void tables_ofManyValuesAndTuples_areJoined(@ForAll long seed) {
    Random random = new Random(seed);
    int[][] pairs =
        Stream.generate(() -> random.ints(2, -100, 100).toArray()).limit(300).toArray(int[][]::new);
    List<Axis> path = Constraints.variables(3, -100, 99);
    List<List<Integer>> joined = Stream.of(pairs)
        .flatMap(first -> Stream.of(pairs)
            .filter(second -> first[1] == second[0])
            .map(second -> List.of(first[0], first[1], second[1])))
        .distinct()
        .toList();

    assertThat(Constraints.over(path)
            .table(path.subList(0, 2), pairs)
            .table(path.subList(1, 3), pairs)
            .search()
            .map(found -> Ints.asList(found.toArray()))
            .solutions()
            .toList())
        .containsExactlyElementsIn(joined);
  }

  @Example
  void cost_withWeightsOfBothSigns_isLedToItsOptimum() {
    List<Axis> amounts = Constraints.variables(12, 0, 1000);
    int[] weights = IntStream.range(0, 12).map(i -> i % 2 == 0 ? i + 1 : -i).toArray();
    Outcome<Assignment> cheapest = Constraints.over(amounts)
        .cost(amounts, weights)
        .search()
        .cheapest(Budget.unlimited().withMaxNodes(200));

    assertThat(cheapest.orElseThrow().toArray())
        .isEqualTo(IntStream.range(0, 12).map(i -> i % 2 * 1000).toArray());
  }
}
