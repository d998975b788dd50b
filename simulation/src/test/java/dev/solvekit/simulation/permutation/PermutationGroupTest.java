package dev.solvekit.simulation.permutation;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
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
    // Each level has a table of 120 references and eight arrays of images: two ways out, two ways
    // back, its generator three times, and a colouring. Two more belong to no level.
    assertThat(group.work().peakBytes()).isEqualTo(60 * 960 + (60 * 8 + 2) * 480);
  }

  @Property(tries = 100)
  void wordFor_anyMember_multipliesOutToIt(@ForAll long seed) {
    Random random = new Random(seed);
    List<Permutation> generators =
        Stream.generate(() -> shuffled(random)).limit(random.nextInt(4)).toList();
    PermutationGroup group = PermutationGroup.generatedBy(generators);
    Permutation member = group.random(random);
    assertThat(group.wordFor(member).orElseThrow().stream()
            .map(power -> generators.get(power.generator()).power(power.exponent()))
            .reduce(Permutation.identity(), Permutation::then))
        .isEqualTo(member);
    Permutation other = shuffled(random);
    assertThat(group.wordFor(other).solution().isPresent()).isEqualTo(group.contains(other));
  }

  private static Permutation shuffled(Random random) {
    List<Integer> images = new ArrayList<>(IntStream.range(0, 9).boxed().toList());
    Collections.shuffle(images.subList(random.nextInt(5), 5 + random.nextInt(5)), random);
    return Permutation.of(Ints.toArray(images));
  }

  @Test
  void random_drawsEveryMemberAboutAsOften_andOrbitsLeaveOutStillPoints() {
    PermutationGroup group = PermutationGroup.generatedBy(
        List.of(Permutation.parse("(1 2 4)(7 6)"), Permutation.parse("(2 4 5)")));
    Random random = new Random(1);
    Multiset<Permutation> drawn = HashMultiset.create(
        Stream.generate(() -> group.random(random)).limit(24_000).toList());
    assertThat(drawn.elementSet()).hasSize(24);
    drawn.forEachEntry((member, count) -> assertThat(count).isWithin(150).of(1000));
    assertThat(group.orbits().toString()).isEqualTo("[[1, 2, 4, 5], [6, 7]]");
  }
}
