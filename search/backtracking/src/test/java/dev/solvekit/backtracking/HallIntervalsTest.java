package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Axis;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Groups of different variables that are large enough for their bounds to be reasoned about. */
final class HallIntervalsTest {
  @Property(tries = 200)
  void allDifferent_ofIntervals_leavesOnlyBoundsThatSomeSolutionHas(@ForAll long seed) {
    Random random = new Random(seed);
    int origin = random.nextInt(200) - 100;
    List<Axis> all = new ArrayList<>();
    // The lone first variable moves the others across the end of a word of values, or two.
    int far = origin - 50 - 64 * random.nextInt(2) - random.nextInt(14);
    all.add(Axis.between(far, far));
    for (int i = 0; i < 11; i++) {
      int min = origin + random.nextInt(11);
      all.add(Axis.between(min, min + 1 + random.nextInt(3)));
    }
    List<IntSummaryStatistics> used =
        Stream.generate(IntSummaryStatistics::new).limit(all.size()).toList();
    long expected = countByRecursion(all, new HashSet<>(), used);
    Statistics.label("solved").collect(expected > 0).coverage(coverage -> {
      coverage.check(true).percentage(p -> p > 10);
      coverage.check(false).percentage(p -> p > 10);
    });

    Constraints model =
        Constraints.over(all).allDifferent(all).sumBetween(all, Long.MIN_VALUE, Long.MAX_VALUE);
    Count count = model.search().count();
    assertThat(count).isEqualTo(Count.exactly(expected));
    if (expected == 0) {
      assertThat(count.work().nodes()).isEqualTo(1);
      return;
    }
    for (int i = 0; i < all.size(); i++) {
      assertThat(boundAtRoot(model, all.get(i), 1)).isEqualTo(used.get(i).getMin());
      assertThat(-boundAtRoot(model, all.get(i), -1)).isEqualTo(used.get(i).getMax());
    }
  }

  private static long boundAtRoot(Constraints model, Axis variable, int sign) {
    Outcome<Long> root = model
        .cost(List.of(variable), new int[] {sign})
        .search()
        .mapWithCost((solution, cost) -> cost)
        .cheapest(Budget.unlimited().withMaxNodes(1));
    return root instanceof Outcome.Stopped<?> stopped
        ? stopped.lowerBound().orElseThrow()
        : root.orElseThrow();
  }

  /** Also notes the values that each variable has in a solution. */
  private static long countByRecursion(
      List<Axis> all, Set<Integer> taken, List<IntSummaryStatistics> used) {
    int place = taken.size();
    if (place == all.size()) {
      return 1;
    }
    long count = 0;
    for (int value = all.get(place).min(); value <= all.get(place).max(); value++) {
      if (taken.add(value)) {
        long ways = countByRecursion(all, taken, used);
        if (ways > 0) {
          used.get(place).accept(value);
        }
        count += ways;
        taken.remove(value);
      }
    }
    return count;
  }
}
