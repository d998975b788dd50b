package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;

import dev.solvekit.unionfind.Pairs.Pair;
import dev.solvekit.unionfind.RollbackDisjointSets.Snapshot;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.ActionChain;
import org.junit.jupiter.api.Test;

final class RollbackDisjointSetsTest {
  /** The twin keeps whole copies. */
  static final class Twins {
    private record Saved(Snapshot snapshot, NaiveSets<Integer> copy) {}

    private final RollbackDisjointSets sets = RollbackDisjointSets.create(Pairs.COUNT);
    private NaiveSets<Integer> model = NaiveSets.below(Pairs.COUNT);
    private final List<Saved> saved = new ArrayList<>(List.of(now()));

    private Saved now() {
      return new Saved(sets.snapshot(), model.copy());
    }

    void union(Pair pair) {
      assertThat(sets.connected(pair.first(), pair.second()))
          .isEqualTo(model.connected(pair.first(), pair.second()));
      assertThat(sets.union(pair.first(), pair.second()))
          .isEqualTo(model.union(pair.first(), pair.second()));
      assertThat(model.membersOf(pair.first())).hasSize(sets.sizeOf(pair.first()));
    }

    void rollback(Pair choice) {
      int index = choice.first() % saved.size();
      sets.rollback(saved.get(index).snapshot());
      model = saved.get(index).copy().copy();
      saved.subList(index + 1, saved.size()).clear();
    }
  }

  @Property(tries = 100)
  void anyActions_matchTheNaiveTwin(@ForAll("chains") ActionChain<Twins> chain) {
    chain
        .withInvariant(twins -> {
          assertThat(Pairs.boxed(twins.sets.groups())).isEqualTo(twins.model.groups());
          assertThat(twins.model.groups()).hasSize(twins.sets.groupCount());
        })
        .run();
  }

  @Provide
  Arbitrary<ActionChain<Twins>> chains() {
    return ActionChain.startWith(Twins::new)
        .withAction(8, Pairs.action("union", Twins::union))
        .withAction(2, Pairs.action("snapshot", (twins, unused) -> twins.saved.add(twins.now())))
        .withAction(1, Pairs.action("rollback", Twins::rollback))
        .withMaxTransformations(40);
  }

  @Test
  void rollback_toALostSnapshot_isRefusedEvenOnceTheDepthIsBack() {
    RollbackDisjointSets sets = RollbackDisjointSets.create(3);
    Snapshot start = sets.snapshot();
    sets.union(0, 1);
    Snapshot lost = sets.snapshot();
    sets.rollback(start);
    String message = "the snapshot was lost in a rollback to an earlier one";
    assertRefused(message, () -> sets.rollback(lost));
    sets.union(1, 2);
    assertRefused(message, () -> sets.rollback(lost));
    assertThat(sets.toString()).isEqualTo("3 elements in 2 groups");
  }

  @Test
  void badArguments_areNamed() {
    RollbackDisjointSets sets = RollbackDisjointSets.create(3);
    assertRefused(
        "the snapshot is of other sets",
        () -> sets.rollback(RollbackDisjointSets.create(3).snapshot()));
    assertRefused("an element must be at least 0 and below 3, not 3", () -> sets.union(0, 3));
  }
}
