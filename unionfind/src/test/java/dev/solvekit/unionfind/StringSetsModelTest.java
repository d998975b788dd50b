package dev.solvekit.unionfind;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

final class StringSetsModelTest extends GrowingSetsContract<String> {
  /** U+FF21 comes after an emoji in UTF-16 and before it in UTF-8. */
  @Override
  Arbitrary<String> elements() {
    return Arbitraries.of("", "\0", "é", "\uFF21", "😀", "abcdefg", "x".repeat(4096))
        .list()
        .ofSize(2)
        .map(parts -> String.join("", parts));
  }

  @Override
  Comparator<String> labelOrder() {
    return Comparator.comparing(name -> name.codePoints().toArray(), Arrays::compare);
  }

  @Override
  Subject<String> newSubject() {
    StringDisjointSets sets = StringDisjointSets.create();
    return new Subject<>() {
      @Override
      public boolean add(String element) {
        return sets.add(element);
      }

      @Override
      public boolean union(String first, String second) {
        return sets.union(first, second);
      }

      @Override
      public int unionAndGetSize(String first, String second) {
        return sets.unionAndGetSize(first, second);
      }

      @Override
      public void unionAll(List<String> first, List<String> second, int[] sizes) {
        sets.unionAll(first, second, sizes);
      }

      @Override
      public boolean contains(String element) {
        return sets.contains(element);
      }

      @Override
      public boolean connected(String first, String second) {
        return sets.connected(first, second);
      }

      @Override
      public int sizeOf(String element) {
        return sets.sizeOf(element);
      }

      @Override
      public Optional<String> labelOf(String element) {
        return sets.labelOf(element);
      }

      @Override
      public List<String> membersOf(String element) {
        return sets.membersOf(element);
      }

      @Override
      public List<List<String>> groups() {
        return sets.groups();
      }

      @Override
      public List<Integer> counts() {
        return countsOf(sets);
      }
    };
  }
}
