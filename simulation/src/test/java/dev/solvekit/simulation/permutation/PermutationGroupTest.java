package dev.solvekit.simulation.permutation;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class PermutationGroupTest {
  @Property(tries = 150)
  void orderAndContains_smallGroups_matchListingEveryMember(@ForAll long seed) {
    Random random = new Random(seed);
    List<Permutation> generators = Stream.generate(() ->
            PermutationTest.random(2 + random.nextInt(5), random).power(1 + random.nextInt(3)))
        .limit(random.nextInt(4))
        .toList();
    Set<Permutation> members = closure(generators);

    PermutationGroup group = PermutationGroup.generatedBy(generators);

    assertThat(group.order()).isEqualTo(BigInteger.valueOf(members.size()));
    assertThat(members.stream().allMatch(group::contains)).isTrue();
    for (int i = 0; i < 30; i++) {
      Permutation other = PermutationTest.random(random.nextInt(8), random);
      assertThat(group.contains(other)).isEqualTo(members.contains(other));
    }
  }

  private static Set<Permutation> closure(List<Permutation> generators) {
    Set<Permutation> members = new HashSet<>(Set.of(Permutation.identity()));
    Deque<Permutation> fresh = new ArrayDeque<>(members);
    while (!fresh.isEmpty()) {
      Permutation member = fresh.remove();
      generators.stream().map(member::then).filter(members::add).forEach(fresh::add);
    }
    return members;
  }

  @Test
  void order_ofTheMathieuGroupOn12Points_is95040() {
    List<Permutation> generators = Stream.of(
            "(0 1 2 3 4 5 6 7 8 9 10)", "(2 6 10 7)(3 9 4 5)", "(0 11)(1 10)(2 5)(3 7)(4 8)(6 9)")
        .map(Permutation::parse)
        .toList();
    assertThat(PermutationGroup.generatedBy(generators).toString())
        .isEqualTo("a group of order 95040");
  }

  @Test
  void generatedBy_manyLevels_needsNoDeepStackAndCountsItsMemory() {
    List<Permutation> swaps = IntStream.range(0, 60)
        .mapToObj(pair -> Permutation.parse("(" + 2 * pair + " " + (2 * pair + 1) + ")"))
        .toList();
    Outcome<PermutationGroup> group = PermutationGroup.generatedBy(swaps, Budget.unlimited());

    assertThat(group.orElseThrow().order()).isEqualTo(BigInteger.TWO.pow(60));
    // Each level has a table of 120 references, two ways out and back, and its generators.
    assertThat(group.work().peakBytes()).isEqualTo(60 * 960 + (60 * 4 + 60 * 61 / 2) * 480);
  }
}
