package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;

import dev.solvekit.unionfind.intern.Capacity;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class IntDisjointSetsTest {
  @Test
  void union_chainOfTenMillion() {
    IntDisjointSets sets = IntDisjointSets.create();
    for (int element = 0; element < 10_000_000; element++) {
      sets.union(element + 1, element);
    }
    assertThat(sets.toString()).isEqualTo("10000001 elements in 1 group");
    assertThat(sets.sizeOf(0)).isEqualTo(10_000_001);
    assertThat(sets.labelOf(10_000_000)).hasValue(0);
  }

  @Test
  void union_treeOfTheGreatestDepth() {
    IntDisjointSets sets = IntDisjointSets.create(1024);
    for (int half = 1; half < 1024; half *= 2) {
      for (int start = 0; start < 1024; start += 2 * half) {
        assertThat(sets.unionAndGetSize(start, start + half)).isEqualTo(2 * half);
      }
    }
    int[] sizes = new int[1];
    sets.unionAll(new int[] {1023}, new int[] {1024}, sizes);
    assertThat(sizes[0]).isEqualTo(1025);
    assertThat(sets.membersOf(511)).isEqualTo(IntStream.range(0, 1025).toArray());
  }

  @Test
  void unionAll_overSeveralStages_isOneCallForEach() {
    Random random = new Random(1);
    int[] first = random.ints(1000, 0, 1200).toArray();
    int[] second = random.ints(1000, 0, 1200).toArray();
    IntDisjointSets oneByOne = IntDisjointSets.create();
    int[] expected = new int[1000];
    for (int pair = 0; pair < 1000; pair++) {
      expected[pair] = oneByOne.unionAndGetSize(first[pair], second[pair]);
    }
    int[] sizes = new int[1000];
    IntDisjointSets.create().unionAll(first, second, sizes);
    assertThat(sizes).isEqualTo(expected);
  }

  @Test
  void unionAll_negativeElement_keepsThePairsBeforeItAndNamesItsIndex() {
    IntDisjointSets sets = IntDisjointSets.create();
    int[] second = new int[300];
    second[200] = -5;
    assertRefused(
        "pair 200: an element must be at least 0 and below 2147483639, not -5",
        () -> sets.unionAll(IntStream.range(0, 300).toArray(), second));
    assertThat(sets.toString()).isEqualTo("200 elements in 1 group");
  }

  @Test
  void badArguments_changeNothing() {
    IntDisjointSets sets = IntDisjointSets.create(1);
    String range = "an element must be at least 0 and below 2147483639, not ";
    assertRefused(range + -1, () -> sets.union(5, -1));
    assertRefused(range + -1, () -> sets.add(-1));
    assertRefused(range + Integer.MAX_VALUE, () -> sets.union(Integer.MAX_VALUE, 5));
    assertRefused(
        "the number of elements must be from 0 to 2147483639, not -1",
        () -> IntDisjointSets.create(-1));
    assertThat(sets.connected(-1, 0)).isFalse();
    assertThat(sets.toString()).isEqualTo("1 element in 1 group");
    assertThat(IntDisjointSets.create(0).groups()).isEmpty();
  }

  @Test
  void capacity_stopsAtTheLongestArray() {
    assertThat(Capacity.grown(100, 101)).isEqualTo(158);
    assertThat(Capacity.grown(100, 500)).isEqualTo(500);
    assertThat(Capacity.grown(2_000_000_000, 2_147_483_639)).isEqualTo(2_147_483_639);
    assertRefused(
        "needs an array of 2147483640, and the limit is 2147483639",
        () -> Capacity.grown(0, 2_147_483_640));
  }
}
