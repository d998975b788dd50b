package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.unionfind.RecordGroups.Hub;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RecordLinkerTest {
  private static final RecordRules PAIRS = RecordRules.over("name", "name");

  @Test
  void manyRowsInSeveralSpaces_crossBlocksPagesAndBatches() {
    int count = 30_000;
    for (boolean keepsRows : List.of(false, true)) {
      RecordRules plain = RecordRules.over("id", "left", "right");
      RecordRules rules = keepsRows ? plain.keepingRows() : plain;
      RecordLinker linker = RecordLinker.create(rules);
      RecordBatch batch = RecordBatch.create(rules);
      for (int i = 0; i < count; i++) {
        String[] row = {"r" + i, "" + i / 2, "" + (i + 1) / 2};
        if (i < count / 2) {
          linker.add(row);
        } else {
          batch.add(row);
        }
      }
      linker.addAll(batch);
      RecordGroups groups = linker.finish();

      assertThat(groups.toString()).isEqualTo("30000 elements in 1 group");
      assertThat(groups.memberAt(count - 1)).isEqualTo("r29999");
      assertThat(groups.labelIndexAt(count - 1)).isEqualTo(0);
      if (keepsRows) {
        assertThat(groups.why("r0", "r29999").orElseThrow()).hasLength(count);
        assertThat(groups.why("left", "7", "right", "8").orElseThrow()).isEqualTo(new int[] {15});
      }
    }
  }

  @Test
  void anEarlierGroup_staysTogetherWithoutItsLabelAndAddsToNoDegree() {
    RecordRules rules = PAIRS.keepingLabels();
    for (RecordRules barring : List.of(rules.ignoring("name", List.of("a")), rules.maxDegree(1))) {
      RecordLinker linker = RecordLinker.create(barring);
      List.of("a", "b", "c").forEach(name -> linker.addEarlier(name, "a", 3));
      linker.add("a", "x");
      linker.add("a", "y");
      linker.add("c", "z");
      RecordGroups groups = linker.finish();

      assertThat(groups.sizeOf("a")).isEqualTo(1);
      assertThat(groups.sizeOf("b")).isEqualTo(3);
      assertThat(groups.labelOf("z")).hasValue("b");
      assertThat(groups.goneLabels()).isEmpty();
      if (barring.keepsRows()) {
        assertThat(groups.hubs(2))
            .containsExactly(new Hub("name", "a", 2), new Hub("name", "c", 1));
        assertThat(groups.why("b", "z").orElseThrow()).isEqualTo(new int[] {1, 2, 5});
        assertThat(groups.namesIn(1)).containsExactly("b", "a").inOrder();
      }
    }
  }

  @Test
  void aRefusedRow_changesNothing() {
    RecordLinker linker = RecordLinker.create(PAIRS);
    linker.add("a", "b");
    assertThrows(IllegalArgumentException.class, () -> linker.add("c", "\uD800"));
    assertThrows(IllegalArgumentException.class, () -> linker.addEarlier("d", "\uD800", 1));
    assertThrows(IllegalArgumentException.class, () -> linker.addEarlier("e", "e", 0));
    assertThat(assertThrows(IllegalArgumentException.class, () -> linker.add("f")))
        .hasMessageThat()
        .isEqualTo("a row must have 2 names, not 1");
    linker.addScored(Double.NaN, "b", "g");
    RecordGroups groups = linker.finish();

    assertThat(groups.names("name")).containsExactly("a", "b", "g").inOrder();
    assertThat(groups.sizeOf("g")).isEqualTo(1);
    assertThat(groups.sizeOf("c")).isEqualTo(0);
    assertThat(groups.labelOf("c")).isEmpty();
  }

  @Test
  void misuse_isNamed() {
    assertThrows(IllegalArgumentException.class, RecordRules::over);
    assertThrows(IllegalArgumentException.class, () -> PAIRS.maxDegree(-1));
    assertThrows(IllegalArgumentException.class, () -> PAIRS.minScore(Double.NaN));
    assertThat(assertThrows(IllegalArgumentException.class, () -> PAIRS.ignoring("x", List.of())))
        .hasMessageThat()
        .isEqualTo("the space must be one of [name], not x");
    RecordLinker linker = RecordLinker.create(PAIRS);
    RecordBatch foreign = RecordBatch.create(RecordRules.over("name"));
    assertThrows(IllegalArgumentException.class, () -> linker.addAll(foreign));
    RecordGroups groups = linker.finish();
    assertThrows(IllegalStateException.class, () -> linker.add("a", "b"));
    assertThrows(IllegalArgumentException.class, () -> groups.sizeAt(0));
    assertThat(assertThrows(IllegalStateException.class, () -> groups.hubs(1)))
        .hasMessageThat()
        .contains("keepingRows");
  }
}
