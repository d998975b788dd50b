package dev.solvekit.unionfind;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

final class ObjectSetsModelTest extends GrowingSetsContract<Duration> {
  @Override
  Arbitrary<Duration> elements() {
    return Arbitraries.integers().between(0, 40).map(Duration::ofDays);
  }

  @Override
  Comparator<Duration> labelOrder() {
    return Comparator.reverseOrder();
  }

  @Override
  Subject<Duration> newSubject() {
    ObjectDisjointSets<Duration> sets = ObjectDisjointSets.create(labelOrder());
    return new Subject<>() {
      @Override
      public boolean add(Duration element) {
        return sets.add(element);
      }

      @Override
      public boolean union(Duration first, Duration second) {
        return sets.union(first, second);
      }

      @Override
      public int unionAndGetSize(Duration first, Duration second) {
        return sets.unionAndGetSize(first, second);
      }

      @Override
      public void unionAll(List<Duration> first, List<Duration> second, int[] sizes) {
        for (int pair = 0; pair < sizes.length; pair++) {
          sizes[pair] = sets.unionAndGetSize(first.get(pair), second.get(pair));
        }
      }

      @Override
      public boolean contains(Duration element) {
        return sets.contains(element);
      }

      @Override
      public boolean connected(Duration first, Duration second) {
        return sets.connected(first, second);
      }

      @Override
      public int sizeOf(Duration element) {
        return sets.sizeOf(element);
      }

      @Override
      public Optional<Duration> labelOf(Duration element) {
        return sets.labelOf(element);
      }

      @Override
      public List<Duration> membersOf(Duration element) {
        return sets.membersOf(element);
      }

      @Override
      public List<List<Duration>> groups() {
        return sets.groups();
      }

      @Override
      public List<Integer> counts() {
        return countsOf(sets);
      }
    };
  }
}
