package dev.solvekit.backtracking;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

final class BacktrackingTwinTest {
  @Property(tries = 150)
  void everyQuestion_onAnyThreadsAndEitherTier_agreesWithRecursion(
      @ForAll long seed,
      @ForAll @IntRange(max = 8) int levels,
      @ForAll @IntRange(min = 1, max = 3) int threads,
      @ForAll boolean inPlace) {
    RandomTree root = new RandomTree(seed, levels, -5);
    List<RandomTree> expected = root.solutionsByRecursion();
    Backtracking<RandomTree> search =
        (inPlace ? root.inPlace() : root.asObjects()).threads(Threads.of(threads));
    List<RandomTree> visited = new ArrayList<>();

    assertThat(search.first()).isEqualTo(outcome(expected.stream().findFirst()));
    assertThat(search.cheapest())
        .isEqualTo(outcome(
            expected.stream().sorted(Comparator.comparingLong(RandomTree::cost)).findFirst()));
    assertThat(search.count()).isEqualTo(Count.exactly(expected.size()));
    assertThat(search.forEachSolution(visited::add)).isEqualTo(Count.exactly(expected.size()));
    assertThat(visited).isEqualTo(expected);
    assertThat(search.solutions().toList()).isEqualTo(expected);
  }

  @Property(tries = 300)
  void cheapest_stoppedAnywhere_neverClaimsMoreThanTheOptimum(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 99) int percent,
      @ForAll @IntRange(min = 1, max = 2) int threads,
      @ForAll boolean inPlace) {
    RandomTree root = new RandomTree(seed, 9, 0);
    Backtracking<RandomTree> search =
        (inPlace ? root.inPlace() : root.asObjects()).threads(Threads.of(threads));
    Outcome<RandomTree> whole = search.cheapest();
    Budget part = Budget.unlimited().withMaxNodes(whole.work().nodes() * percent / 100);
    if (search.cheapest(part) instanceof Outcome.Stopped<RandomTree> stopped) {
      assertThat(stopped.lowerBound().orElse(0))
          .isAtMost(whole.solution().map(RandomTree::cost).orElse(Long.MAX_VALUE));
    }
  }

  @Property(tries = 100)
  void maxSolutions_onAnyThreads_stopsAtTheSamePrefix(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 200) int cap,
      @ForAll @IntRange(min = 1, max = 3) int threads) {
    RandomTree root = new RandomTree(seed, 7, 0);
    List<RandomTree> all = root.solutionsByRecursion();
    Backtracking<RandomTree> search = root.inPlace().maxSolutions(cap).threads(Threads.of(threads));
    Count expected =
        all.size() < cap ? Count.exactly(all.size()) : Count.atLeast(cap, StopReason.CAP);
    List<RandomTree> visited = new ArrayList<>();

    assertThat(search.count()).isEqualTo(expected);
    assertThat(search.forEachSolution(visited::add)).isEqualTo(expected);
    assertThat(visited).isEqualTo(all.subList(0, (int) expected.value()));
  }

  @Property(tries = 30)
  void batches_giveWhatEachSearchGivesAlone(
      @ForAll long seed,
      @ForAll @IntRange(max = 500) int size,
      @ForAll @IntRange(min = 1, max = 3) int threads) {
    List<Backtracking<RandomTree>> searches = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      searches.add(new RandomTree(seed + i, 2, 0).asObjects().maxSolutions(1 + i % 4));
    }

    assertThat(Backtracking.firstOfEach(searches, Threads.of(threads)))
        .isEqualTo(searches.stream().map(Backtracking::first).toList());
    assertThat(Backtracking.countEach(searches, Threads.of(threads)))
        .isEqualTo(searches.stream().map(Backtracking::count).toList());
  }

  private static Outcome<RandomTree> outcome(Optional<RandomTree> solution) {
    return solution.<Outcome<RandomTree>>map(Outcome::solved).orElse(Outcome.impossible());
  }
}
