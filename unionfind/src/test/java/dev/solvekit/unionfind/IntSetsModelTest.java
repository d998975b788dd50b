package dev.solvekit.unionfind;

import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

final class IntSetsModelTest extends GrowingSetsContract<Integer> {
  @Override
  Arbitrary<Integer> elements() {
    return Arbitraries.integers().between(0, 40);
  }

  @Override
  Comparator<Integer> labelOrder() {
    return Comparator.naturalOrder();
  }

  @Override
  boolean mention(NaiveSets<Integer> model, Integer element) {
    for (int lesser = 0; lesser < element; lesser++) {
      model.add(lesser);
    }
    return model.add(element);
  }

  @Override
  Subject<Integer> newSubject() {
    IntDisjointSets sets = IntDisjointSets.create();
    return new Subject<>() {
      @Override
      public boolean add(Integer element) {
        return sets.add(element);
      }

      @Override
      public boolean union(Integer first, Integer second) {
        return sets.union(first, second);
      }

      @Override
      public int unionAndGetSize(Integer first, Integer second) {
        return sets.unionAndGetSize(first, second);
      }

      @Override
      public void unionAll(List<Integer> first, List<Integer> second, int[] sizes) {
        sets.unionAll(Ints.toArray(first), Ints.toArray(second), sizes);
      }

      @Override
      public boolean contains(Integer element) {
        return sets.contains(element);
      }

      @Override
      public boolean connected(Integer first, Integer second) {
        return sets.connected(first, second);
      }

      @Override
      public int sizeOf(Integer element) {
        return sets.sizeOf(element);
      }

      @Override
      public Optional<Integer> labelOf(Integer element) {
        return sets.labelOf(element).stream().boxed().findAny();
      }

      @Override
      public List<Integer> membersOf(Integer element) {
        return Ints.asList(sets.membersOf(element));
      }

      @Override
      public List<List<Integer>> groups() {
        return sets.groups().stream().map(Ints::asList).toList();
      }

      @Override
      public List<Integer> counts() {
        return List.of(sets.elementCount(), sets.groupCount(), sets.largestSize());
      }
    };
  }
}
