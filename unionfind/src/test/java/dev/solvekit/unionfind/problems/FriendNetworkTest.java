package dev.solvekit.unionfind.problems;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.unionfind.NaiveSets;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

final class FriendNetworkTest {
  @Test
  void befriend_countsBothAndRepeatsTheSizeWithinANetwork() {
    FriendNetwork people = FriendNetwork.create();
    assertThat(people.befriend("Fred", "Barney")).isEqualTo(2);
    assertThat(people.befriend("fred", "fred")).isEqualTo(1);
    assertThat(people.befriend("Barney", "Betty")).isEqualTo(3);
    assertThat(people.befriend("Betty", "Fred")).isEqualTo(3);
    assertThat(people.networks())
        .isEqualTo(List.of(List.of("Fred", "Barney", "Betty"), List.of("fred")));
  }

  @Test
  void befriendAll_twiceAsManyNamesAsFriendships() {
    List<String> names = IntStream.range(0, 200_000).mapToObj(i -> "person" + i).toList();
    FriendNetwork people = FriendNetwork.create();
    int[] sizes = people.befriendAll(names.subList(0, 100_000), names.subList(100_000, 200_000));
    assertThat(IntStream.of(sizes).distinct().toArray()).isEqualTo(new int[] {2});
    assertThat(people.networks()).hasSize(100_000);
  }

  @Property(tries = 50)
  void bothWays_matchTheNaiveTwin(@ForAll("friendships") List<List<String>> friendships) {
    List<String> first = friendships.stream().map(pair -> pair.get(0)).toList();
    List<String> second = friendships.stream().map(pair -> pair.get(1)).toList();
    FriendNetwork batched = FriendNetwork.create();
    int[] sizes = batched.befriendAll(first, second);

    FriendNetwork oneByOne = FriendNetwork.create();
    NaiveSets<String> model = new NaiveSets<>();
    for (int i = 0; i < friendships.size(); i++) {
      model.union(first.get(i), second.get(i));
      assertThat(model.membersOf(first.get(i))).hasSize(sizes[i]);
      assertThat(oneByOne.befriend(first.get(i), second.get(i))).isEqualTo(sizes[i]);
    }
    assertThat(batched.networks()).isEqualTo(model.groups());
    assertThat(oneByOne.networks()).isEqualTo(model.groups());
  }

  @Provide
  Arbitrary<List<List<String>>> friendships() {
    return Arbitraries.strings()
        .withChars("abAB")
        .ofMinLength(1)
        .ofMaxLength(4)
        .list()
        .ofSize(2)
        .list()
        .ofMaxSize(300);
  }
}
