package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.backtracking.constraints.ConstraintSearch.Schedule;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

final class ConstraintsTwinTest {
  /** Restarts at once, and soon comes to the run that threads share. */
  private static final Schedule HASTY = new Schedule(1, 6);

  @Property(tries = 1200)
  void eachConstraint_agreesWithBruteForce(@ForAll long seed, @ForAll RandomModel.Kind kind) {
    RandomModel model = new RandomModel(seed);
    model.add(kind);
    model.add(kind);
    int count = check(model);
    Statistics.label("ending")
        .collect(count == 0 ? "impossible" : count < 20 ? "few" : "many")
        .coverage(coverage -> List.of("impossible", "few", "many")
            .forEach(ending -> coverage.check(ending).percentage(p -> p > 5)));
    Statistics.label("solved")
        .collect(count == 0 ? null : kind)
        .coverage(coverage -> Arrays.stream(RandomModel.Kind.values())
            .forEach(each -> coverage.check(each).count(n -> n > 5)));
  }

  @Property(tries = 600)
  void mixedConstraints_agreeWithBruteForce(
      @ForAll long seed, @ForAll @IntRange(max = 5) int constraints) {
    RandomModel model = new RandomModel(seed);
    for (int i = 0; i < constraints; i++) {
      model.addAny();
    }
    check(model);
  }

  private static int check(RandomModel model) {
    List<int[]> expected = model.solutionsByBruteForce();
    OptionalLong optimum = expected.stream().mapToLong(model::cost).min();
    for (Schedule schedule : List.of(Schedule.DEFAULT, HASTY)) {
      Backtracking<Assignment> alone = model.constraints().search(schedule);
      List<Assignment> inOrder = alone.solutions().toList();
      assertThat(inOrder.stream()
              .map(Assignment::toArray)
              .sorted(Arrays::compare)
              .map(Arrays::toString)
              .toList())
          .isEqualTo(expected.stream().map(Arrays::toString).toList());
      Optional<Assignment> cheapest = alone.cheapest().solution();
      assertThat(
              cheapest.stream().mapToLong(found -> model.cost(found.toArray())).min())
          .isEqualTo(optimum);
      assertThat(inOrder).containsAtLeastElementsIn(cheapest.stream().toList());
      for (Backtracking<Assignment> search : List.of(alone, alone.threads(Threads.of(2)))) {
        List<Assignment> visited = new ArrayList<>();
        search.forEachSolution(visited::add);
        assertThat(visited).isEqualTo(inOrder);
        assertThat(search.count()).isEqualTo(Count.exactly(expected.size()));
        assertThat(search.first().solution()).isEqualTo(inOrder.stream().findFirst());
        assertThat(search.cheapest().solution()).isEqualTo(cheapest);
        if (search.cheapest(Budget.unlimited().withMaxNodes(20))
            instanceof Outcome.Stopped<?> stopped) {
          assertThat(stopped.lowerBound().orElseThrow()).isAtMost(optimum.orElse(Long.MAX_VALUE));
        }
      }
    }
    return expected.size();
  }
}
