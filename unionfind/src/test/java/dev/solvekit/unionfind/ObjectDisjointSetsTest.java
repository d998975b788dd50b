package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ObjectDisjointSetsTest {
  private record Town(String name) {}

  @Test
  void componentsOf_ignoresDirectionAndKeepsLoneNodes() {
    Graph<String> graph = GraphBuilder.directed()
        .<String>immutable()
        .putEdge("b", "a")
        .addNode("lone")
        .putEdge("c", "a")
        .build();
    assertThat(ObjectDisjointSets.componentsOf(graph).groups())
        .isEqualTo(List.of(List.of("b", "a", "c"), List.of("lone")));
    assertThat(ObjectDisjointSets.componentsOf(graph).labelOf("b")).hasValue("a");
    assertThat(ObjectDisjointSets.componentsOf(graph, Comparator.reverseOrder()).labelOf("b"))
        .hasValue("c");
  }

  @Test
  void elementsWithNoOrder_haveEverythingButLabels() {
    ObjectDisjointSets<Town> towns = ObjectDisjointSets.create();
    towns.union(new Town("Bedrock"), new Town("Rock Vegas"));
    assertThrows(ClassCastException.class, () -> towns.labelOf(new Town("Bedrock")));
    assertThat(towns.unionAndGetSize(new Town("Bedrock"), new Town("Hollyrock")))
        .isEqualTo(3);
  }

  @Test
  void union_withNull_addsNothing() {
    ObjectDisjointSets<String> sets = ObjectDisjointSets.create();
    assertThrows(NullPointerException.class, () -> sets.union("a", null));
    assertThrows(NullPointerException.class, () -> sets.unionAndGetSize("a", null));
    assertThrows(NullPointerException.class, () -> sets.union(null, "a"));
    assertThat(sets.elementCount()).isEqualTo(0);
  }
}
