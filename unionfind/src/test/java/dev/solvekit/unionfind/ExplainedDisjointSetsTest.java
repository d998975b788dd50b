package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.unionfind.ExplainedDisjointSets.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class ExplainedDisjointSetsTest {
  @Property(tries = 100)
  void why_leadsAlongUnionsThatWereMade(@ForAll Random random) {
    int count = 1 + random.nextInt(20);
    ExplainedDisjointSets sets = ExplainedDisjointSets.create(count);
    IntDisjointSets plain = IntDisjointSets.create(count);
    List<List<Integer>> unions = new ArrayList<>();
    for (int step = 0; step < 30; step++) {
      int first = random.nextInt(count);
      int second = random.nextInt(count);
      assertThat(sets.union(first, second)).isEqualTo(plain.union(first, second));
      assertThat(sets.groupCount()).isEqualTo(plain.groupCount());
      unions.add(List.of(first, second));

      int to = random.nextInt(count);
      assertThat(sets.why(first, to).isPresent()).isEqualTo(plain.connected(first, to));
      List<Integer> passed = new ArrayList<>(List.of(first));
      for (Link link : sets.why(first, to).orElse(List.of())) {
        assertThat(link.from()).isEqualTo(passed.get(passed.size() - 1));
        assertThat(unions.get((int) link.union())).containsExactly(link.from(), link.to());
        passed.add(link.to());
      }
      assertThat(passed).containsNoDuplicates();
      assertThat(passed.get(passed.size() - 1)).isEqualTo(plain.connected(first, to) ? to : first);
    }
  }

  @Test
  void aLongChain_needsNoRecursion() {
    int count = 500_000;
    ExplainedDisjointSets sets = ExplainedDisjointSets.create(count);
    for (int element = 1; element < count; element++) {
      sets.union(element - 1, element);
    }
    assertThat(sets.why(count - 1, 0).orElseThrow()).hasSize(count - 1);
    assertThrows(IllegalArgumentException.class, () -> sets.union(0, count));
  }
}
