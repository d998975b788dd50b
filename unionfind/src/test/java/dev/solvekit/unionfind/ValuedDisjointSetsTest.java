package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.unionfind.Pairs.Pair;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.ActionChain;
import org.junit.jupiter.api.Test;

final class ValuedDisjointSetsTest {
  /** Joining strings shows the order of a merge's arguments. The twin gives each member a copy. */
  static final class Twins {
    private final ValuedDisjointSets<String> sets =
        ValuedDisjointSets.create(Pairs.COUNT, element -> element + ";", String::concat);
    private final NaiveSets<Integer> model = NaiveSets.below(Pairs.COUNT);
    private final String[] values =
        IntStream.range(0, Pairs.COUNT).mapToObj(element -> element + ";").toArray(String[]::new);

    void union(Pair pair) {
      assertThat(sets.connected(pair.first(), pair.second()))
          .isEqualTo(model.connected(pair.first(), pair.second()));
      boolean joined = model.union(pair.first(), pair.second());
      assertThat(sets.union(pair.first(), pair.second())).isEqualTo(joined);
      if (joined) {
        setInModel(pair.first(), values[pair.first()] + values[pair.second()]);
      }
      assertThat(model.membersOf(pair.first())).hasSize(sets.sizeOf(pair.first()));
    }

    void setValue(Pair pair) {
      sets.setValue(pair.first(), "set" + pair.second());
      setInModel(pair.first(), "set" + pair.second());
    }

    private void setInModel(int element, String value) {
      model.membersOf(element).forEach(member -> values[member] = value);
    }
  }

  @Property(tries = 100)
  void anyActions_matchTheNaiveTwin(@ForAll("chains") ActionChain<Twins> chain) {
    Twins end = chain
        .withInvariant(twins -> assertThat(
                IntStream.range(0, Pairs.COUNT).mapToObj(twins.sets::valueOf).toList())
            .isEqualTo(List.of(twins.values)))
        .run();
    assertThat(Pairs.boxed(end.sets.groups())).isEqualTo(end.model.groups());
    assertThat(end.model.groups()).hasSize(end.sets.groupCount());
  }

  @Provide
  Arbitrary<ActionChain<Twins>> chains() {
    return ActionChain.startWith(Twins::new)
        .withAction(4, Pairs.action("union", Twins::union))
        .withAction(1, Pairs.action("setValue", Twins::setValue))
        .withMaxTransformations(25);
  }

  @Test
  void union_whoseMergeFails_joinsNothing() {
    ValuedDisjointSets<Integer> sets =
        ValuedDisjointSets.create(2, element -> Integer.MAX_VALUE, Math::addExact);
    assertThrows(ArithmeticException.class, () -> sets.union(0, 1));
    assertThat(sets.valueOf(1)).isEqualTo(Integer.MAX_VALUE);
    assertThat(sets.toString()).isEqualTo("2 elements in 2 groups");
    assertRefused("an element must be at least 0 and below 2, not 2", () -> sets.valueOf(2));
  }

  @Test
  void nullValues_areRefused() {
    ValuedDisjointSets<String> sets =
        ValuedDisjointSets.create(2, element -> "", (first, second) -> null);
    assertThrows(NullPointerException.class, () -> sets.union(0, 1));
    assertThrows(NullPointerException.class, () -> sets.setValue(0, null));
    assertThrows(
        NullPointerException.class,
        () -> ValuedDisjointSets.<String>create(1, element -> null, String::concat));
    assertThat(sets.connected(0, 1)).isFalse();
  }
}
