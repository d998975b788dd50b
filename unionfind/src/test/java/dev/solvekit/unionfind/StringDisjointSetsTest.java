package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.solvekit.testing.OutsideData;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class StringDisjointSetsTest {
  private final StringDisjointSets sets = StringDisjointSets.create();

  private static List<String> numbered(String prefix, int from, int to) {
    return new ArrayList<>(IntStream.range(from, to).mapToObj(i -> prefix + i).toList());
  }

  @Test
  void indexes_readTheWholeResult() {
    sets.unionAll(List.of("Wilma", "Dino"), List.of(CharBuffer.wrap("Fréd"), "Dino"));
    assertThat(IntStream.range(0, sets.elementCount())
            .mapToObj(i -> sets.elementAt(i) + " " + sets.labelIndexAt(i) + " " + sets.sizeAt(i)))
        .containsExactly("Wilma 1 2", "Fréd 1 2", "Dino 2 1")
        .inOrder();
    assertThat(sets.utf8At(1)).isEqualTo("Fréd".getBytes(UTF_8));
    assertThat(sets.toString()).isEqualTo("3 elements in 2 groups");
    String message = "an index must be at least 0 and below 3, not 3";
    assertRefused(message, () -> sets.elementAt(3));
    assertRefused(message, () -> sets.utf8At(3));
    assertRefused(message, () -> sets.sizeAt(3));
    assertRefused(message, () -> sets.labelIndexAt(3));
  }

  @Test
  void unionAll_overSeveralStages_isTheSameFromListsAndFromABatch() {
    for (String prefix : List.of("a", "é", "a".repeat(61), "a".repeat(70))) {
      List<String> names = numbered(prefix, 0, 1001);
      int[] fromLists = new int[1000];
      StringDisjointSets.create()
          .unionAll(names.subList(0, 1000), names.subList(1, 1001), fromLists);
      assertThat(fromLists).isEqualTo(IntStream.rangeClosed(2, 1001).toArray());

      NameBatch batch = NameBatch.create();
      IntStream.range(0, 1000).forEach(i -> batch.add(names.get(i)).add(names.get(i + 1)));
      int[] fromBatch = new int[1000];
      StringDisjointSets.create().unionAll(batch, fromBatch);
      assertThat(fromBatch).isEqualTo(fromLists);
      sets.unionAll(batch);
      assertThat(sets.membersOf(prefix + 0)).isEqualTo(names);
    }
  }

  @Test
  void unionAll_badName_keepsThePairsBeforeItAndNamesItsIndex() {
    List<String> second = numbered("b", 0, 300);
    second.set(200, "\uDC00");
    int[] sizes = new int[300];
    assertRefused(
        "pair 200: Unpaired surrogate at index 0",
        () -> sets.unionAll(numbered("a", 0, 300), second, sizes));
    assertThat(sets.toString()).isEqualTo("400 elements in 200 groups");
    assertThat(Arrays.copyOfRange(sizes, 199, 201)).isEqualTo(new int[] {2, 0});

    assertRefused(
        "pair 1: a name is null", () -> sets.unionAll(Arrays.asList("x", null), List.of("y", "z")));
    assertThat(sets.toString()).isEqualTo("402 elements in 201 groups");
  }

  @Test
  void unionAll_halvesOfASurrogatePairInTwoNames_areRefused() {
    assertRefused(
        "pair 0: Unpaired surrogate at index 0",
        () -> sets.unionAll(List.of("\uD83D"), List.of("\uDE00")));
  }

  @Test
  void unionAll_listThatReusesOneBuffer_keepsItsNamesApart() {
    StringBuilder buffer = new StringBuilder();
    List<CharSequence> first =
        Lists.transform(List.of("a", "b"), name -> buffer.replace(0, 1, name));
    sets.unionAll(first, List.of("x", "y"));
    assertThat(sets.groups()).containsExactly(List.of("a", "x"), List.of("b", "y"));
  }

  @Test
  void refusedCalls_changeNothing() {
    NameBatch three = NameBatch.create().add("a").add("b").add("c");
    assertRefused("Unpaired surrogate at index 0", () -> sets.union("a", "\uD800"));
    assertRefused("3 names cannot be paired", () -> sets.unionAll(three));
    assertRefused(
        "an array of 1 cannot hold 2 sizes", () -> sets.unionAll(three.add("d"), new int[1]));
    assertRefused(
        "1 first elements cannot be paired with 0 second ones",
        () -> sets.unionAll(List.of("a"), List.of()));
    assertRefused(
        "an array of 0 cannot hold 1 sizes",
        () -> sets.unionAll(List.of("a"), List.of("b"), new int[0]));
    assertThat(sets.elementCount()).isEqualTo(0);
  }

  @Test
  void retainedBytes_growsByAnArrayForLabelsAndOneForMembers() {
    sets.unionAll(numbered("a", 0, 5000), numbered("b", 0, 5000));
    long plain = sets.retainedBytes();
    assertThat(sets.labelOf("b7")).hasValue("a7");
    long array = sets.retainedBytes() - plain;
    assertThat(array).isAtLeast(40_000);
    assertThat(array).isAtMost(60_000);
    assertThat(sets.membersOf("b7")).containsExactly("a7", "b7");
    assertThat(sets.retainedBytes()).isEqualTo(plain + 2 * array);
    assertThat(plain).isGreaterThan(8 * 16_384 + 40_000 + 47_000 + array);
  }

  @Test
  void airportRoutes_giveTheKnownAnswers() {
    List<String> routes = OutsideData.lines("edges/airport-routes.tsv");
    int[] sizes = fly(routes, sets);
    assertThat(sets.toString()).isEqualTo("3425 elements in 8 groups");
    assertThat(sets.largestSize()).isEqualTo(3397);
    assertThat(sets.groups().stream()
            .filter(group -> group.size() < 3397)
            .map(group -> group.stream().sorted().collect(joining(" "))))
        .containsExactly(
            "BMY GEA ILP KNQ KOC LIF MEE TGJ TOU UVE",
            "AKB DUT IKO KQA",
            "BFI CLM ESD FRD",
            "ERS MPA NDU OND",
            "BLD GCW",
            "CKX TKJ",
            "SPB SSB");
    assertThat(Arrays.copyOf(sizes, 10)).isEqualTo(new int[] {2, 3, 4, 5, 6, 7, 8, 9, 10, 2});
    assertThat(IntStream.of(sizes).sum()).isEqualTo(158_707_582);
    String lines = IntStream.of(sizes).mapToObj(size -> size + "\n").collect(joining());
    assertThat(Hashing.sha256().hashString(lines, UTF_8).toString())
        .isEqualTo("5924c74a6262a7ee1da690a6c6ab79047b8d5bfc0df880b5af6deaa5f67c3962");

    assertThat(countsAfter(routes.subList(0, 1000))).isEqualTo(List.of(348, 18, 114));
    assertThat(countsAfter(routes.subList(0, 10_000))).isEqualTo(List.of(1581, 5, 1567));
  }

  @Test
  void airportRoutes_backwards_giveTheSameLabelsAndDistinctPairs() {
    List<String> routes = new ArrayList<>(OutsideData.lines("edges/airport-routes.tsv"));
    fly(routes, sets);
    Collections.reverse(routes);
    StringDisjointSets backwards = StringDisjointSets.create();
    fly(routes, backwards);
    StringInterner pairs = StringInterner.create();
    for (String route : routes) {
      String from = route.substring(0, 3);
      String to = route.substring(4);
      assertThat(backwards.labelOf(from)).isEqualTo(sets.labelOf(to));
      pairs.intern(from.compareTo(to) < 0 ? from + to : to + from);
    }
    assertThat(pairs.size()).isEqualTo(19_257);
  }

  private static List<Integer> countsAfter(List<String> routes) {
    StringDisjointSets airports = StringDisjointSets.create();
    fly(routes, airports);
    return GrowingSetsContract.countsOf(airports);
  }

  private static int[] fly(List<String> routes, StringDisjointSets airports) {
    int[] sizes = new int[routes.size()];
    airports.unionAll(
        routes.stream().map(route -> route.substring(0, 3)).toList(),
        routes.stream().map(route -> route.substring(4)).toList(),
        sizes);
    return sizes;
  }
}
