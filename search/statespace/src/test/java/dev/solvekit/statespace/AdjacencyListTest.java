package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AdjacencyListTest {
  private static final int VERTICES = 8;
  private static final long FAR = Long.MAX_VALUE / 2;

  @Property
  void distances_agreeWithBellmanFord(@ForAll long seed, @ForAll @IntRange(max = 16) int count) {
    Random random = new Random(seed);
    int[][] edges = Stream.generate(() -> new int[] {
          random.nextInt(VERTICES),
          random.nextInt(VERTICES),
          random.nextInt() >>> random.nextInt(1, 32)
        })
        .map(edge -> Arrays.copyOf(edge, random.nextInt(2, 4)))
        .limit(count)
        .toArray(int[][]::new);

    assertThat(distances(AdjacencyList.directed(edges))).isEqualTo(bellmanFord(edges, 0));
    assertThat(distances(AdjacencyList.reversed(edges))).isEqualTo(bellmanFord(edges, 1));
    assertThat(distances(AdjacencyList.undirected(edges))).isEqualTo(bellmanFord(edges, 0, 1));
  }

  @Test
  void moves_areLabelledInTheOrderOfTheEdges() {
    int[][] edges = {{0, 1, 9}, {1, 0}, {0, 1, 2}, {0, 1, 5}};
    IntSpace space = IntSpace.between(-1, 1, AdjacencyList.directed(edges));

    assertThat(space.from(-1, 0).toState(1).cheapest().orElseThrow().moves()).containsExactly(1);
  }

  @Test
  void badEdges_areNamed() {
    assertThat(refusal(7)).isEqualTo("edge 1 is [7], not two or three numbers from 0");
    assertThat(refusal(0, 1, 2, 3)).startsWith("edge 1 is [0, 1, 2, 3]");
    assertThat(refusal(-1, 1, 2)).startsWith("edge 1 is [-1, 1, 2]");
    assertThat(refusal(0, -1, 2)).startsWith("edge 1 is [0, -1, 2]");
    assertThat(refusal(0, 1, -2)).startsWith("edge 1 is [0, 1, -2]");
    assertThat(refusal(0, 1 << 30)).contains("the vertex 1073741824 is not below the limit");
  }

  private static String refusal(int... edge) {
    int[][] edges = {{0, 1}, edge};
    return assertThrows(IllegalArgumentException.class, () -> AdjacencyList.directed(edges))
        .getMessage();
  }

  private static long[] distances(AdjacencyList moves) {
    Distances<Integer> found =
        IntSpace.below(VERTICES, moves).from(0).reachable().leastCosts().orElseThrow();
    long[] all = new long[VERTICES];
    Arrays.setAll(all, vertex -> found.distanceOr(vertex, FAR));
    return all;
  }

  private static long[] bellmanFord(int[][] edges, int... sourceEnds) {
    long[] best = new long[VERTICES];
    Arrays.fill(best, 1, VERTICES, FAR);
    for (int round = 0; round < VERTICES; round++) {
      for (int[] edge : edges) {
        for (int end : sourceEnds) {
          long total = best[edge[end]] + (edge.length == 3 ? edge[2] : 1);
          best[edge[1 - end]] = Math.min(best[edge[1 - end]], total);
        }
      }
    }
    return best;
  }
}
