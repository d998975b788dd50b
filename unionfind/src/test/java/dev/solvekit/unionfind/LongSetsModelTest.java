package dev.solvekit.unionfind;

import com.google.common.primitives.Longs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

final class LongSetsModelTest extends GrowingSetsContract<Long> {
  @Override
  Arbitrary<Long> elements() {
    return Arbitraries.longs().between(-16, 15).map(small -> small << 59);
  }

  @Override
  Comparator<Long> labelOrder() {
    return Comparator.naturalOrder();
  }

  @Override
  Subject<Long> newSubject() {
    LongDisjointSets sets = LongDisjointSets.create();
    return new Subject<>() {
      @Override
      public boolean add(Long element) {
        return sets.add(element);
      }

      @Override
      public boolean union(Long first, Long second) {
        return sets.union(first, second);
      }

      @Override
      public int unionAndGetSize(Long first, Long second) {
        return sets.unionAndGetSize(first, second);
      }

      @Override
      public void unionAll(List<Long> first, List<Long> second, int[] sizes) {
        sets.unionAll(Longs.toArray(first), Longs.toArray(second), sizes);
      }

      @Override
      public boolean contains(Long element) {
        return sets.contains(element);
      }

      @Override
      public boolean connected(Long first, Long second) {
        return sets.connected(first, second);
      }

      @Override
      public int sizeOf(Long element) {
        return sets.sizeOf(element);
      }

      @Override
      public Optional<Long> labelOf(Long element) {
        return sets.labelOf(element).stream().boxed().findAny();
      }

      @Override
      public List<Long> membersOf(Long element) {
        return Longs.asList(sets.membersOf(element));
      }

      @Override
      public List<List<Long>> groups() {
        return sets.groups().stream().map(Longs::asList).toList();
      }

      @Override
      public List<Integer> counts() {
        return countsOf(sets);
      }
    };
  }
}
