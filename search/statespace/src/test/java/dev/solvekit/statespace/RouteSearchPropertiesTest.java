package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.capped;

import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

final class RouteSearchPropertiesTest {
  /** The same question, asked in every way that there is. */
  private static List<RouteSearch<? extends Number, Integer>> searches(RandomGraph graph) {
    return List.of(
        graph.objects().toState(graph.goal),
        graph.objects().to(state -> state == graph.goal, state -> graph.estimates[state]),
        graph.objects().ranked(graph.size, state -> state).toState(graph.goal),
        graph.objects().predecessors(graph::predecessors).toState(graph.goal),
        graph.objects().toState(graph.goal).threads(Threads.of(3)),
        graph.packed().to(state -> state == graph.goal),
        graph.packed().to(state -> state == graph.goal, state -> graph.estimates[(int) state]),
        graph.packed().ranked(graph.size, state -> state).toState(graph.goal),
        graph
            .packed()
            .predecessors((state, next) -> graph.predecessors(state).forEach(next::add))
            .toState(graph.goal),
        graph.packed().toState(graph.goal).threads(Threads.of(2)));
  }

  @Property(tries = 300)
  void everySearch_agreesWithBellmanFord(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed);
    OptionalInt fewest = graph.fewestMoves(RandomGraph.NONE);
    for (RouteSearch<? extends Number, Integer> search : searches(graph)) {
      if (fewest.isEmpty()) {
        assertThat(Stream.of(
                    search.shortest(), search.cheapest(), search.any(), search.countShortest())
                .distinct()
                .toList())
            .containsExactly(Outcome.impossible());
        continue;
      }
      assertThat(graph.replay(search.shortest()).length()).isEqualTo(fewest.getAsInt());
      assertThat(graph.replay(search.cheapest()).cost())
          .isEqualTo(graph.cheapest(graph.starts, graph.size));
      graph.replay(search.any());
      assertThat(search.countShortest().orElseThrow().longValueExact())
          .isEqualTo(graph.starts.stream()
              .mapToLong(s -> graph.countWalks(s, fewest.getAsInt()))
              .sum());
    }
  }

  @Property(tries = 300)
  void caps_keepTheBestRouteWithinThem(@ForAll long seed, @ForAll @IntRange(max = 4) int maxMoves) {
    RandomGraph graph = new RandomGraph(seed);
    Assume.that(graph.fewestMoves(RandomGraph.NONE).isPresent());
    long least = graph.cheapest(graph.starts, graph.size);
    long leastInMoves = graph.cheapest(graph.starts, maxMoves);
    for (RouteSearch<? extends Number, Integer> search : searches(graph)) {
      RouteSearch<? extends Number, Integer> few = search.maxMoves(maxMoves);
      if (leastInMoves == RandomGraph.NONE) {
        assertThat(few.shortest()).isEqualTo(capped(maxMoves + 1L));
        assertThat(few.countShortest()).isEqualTo(capped(maxMoves + 1L));
        assertThat(few.cheapest()).isEqualTo(Outcome.stopped(StopReason.CAP));
      } else {
        assertThat(graph.replay(few.shortest()).length()).isAtMost(maxMoves);
        assertThat(graph.replay(few.any()).length()).isAtMost(maxMoves);
        assertThat(graph.replay(few.cheapest()).cost()).isEqualTo(leastInMoves);
      }
      Route<Integer, Integer> thrifty = graph.replay(search.maxCost(least).shortest());
      assertThat(graph.fewestMoves(least)).hasValue(thrifty.length());
      assertThat(thrifty.cost()).isEqualTo(least);
      assertThat(graph.replay(search.maxCost(least).cheapest()).cost()).isEqualTo(least);
      assertThat(graph.replay(search.maxCost(least).any()).cost()).isEqualTo(least);
      if (least > 0) {
        assertThat(search.maxCost(least - 1).any()).isEqualTo(Outcome.stopped(StopReason.CAP));
        assertThat(search.maxCost(least - 1).cheapest()).isEqualTo(capped(least));
        assertThat(search.maxCost(least - 1).shortest()).isEqualTo(Outcome.stopped(StopReason.CAP));
      }
    }
  }

  @Property(tries = 300)
  void guidedShortest_agreesWithBellmanFord(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed);
    long[] movesLeft = new long[graph.size];
    Random random = new Random(seed);
    Arrays.setAll(movesLeft, state -> {
      OptionalInt truth =
          Plain.fewest(Plain.depths(List.of(state), graph::successors), end -> end == graph.goal);
      return truth.isEmpty() ? Long.MAX_VALUE : random.nextInt(truth.getAsInt() + 1);
    });
    RouteSearch<Integer, Integer> search =
        graph.objects().toState(graph.goal).guidedBy(state -> movesLeft[state]);
    OptionalInt fewest = graph.fewestMoves(RandomGraph.NONE);
    if (fewest.isEmpty()) {
      assertThat(search.shortest()).isEqualTo(Outcome.impossible());
      return;
    }
    int moves = fewest.getAsInt();
    assertThat(graph.replay(search.shortest()).length()).isEqualTo(moves);
    assertThat(graph.replay(search.maxMoves(moves).shortest()).length()).isEqualTo(moves);
    if (moves > 0) {
      assertThat(search.maxMoves(moves - 1).shortest()).isEqualTo(capped(moves));
    }
    long least = graph.cheapest(graph.starts, graph.size);
    assertThat(graph.fewestMoves(least))
        .hasValue(graph.replay(search.maxCost(least).shortest()).length());
  }

  @Property(tries = 200)
  void reachable_agreesWithPlainSearch(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed);
    Map<Integer, Integer> depths = Plain.depths(graph.starts, graph::successors);
    List<Long> layers = List.copyOf(depths.values().stream()
        .collect(Collectors.groupingBy(depth -> depth, TreeMap::new, Collectors.counting()))
        .values());
    for (Reachable<? extends Number> reachable : List.of(
        graph.objects().reachable(),
        graph.packed().reachable().threads(Threads.of(2)),
        graph.packed().ranked(graph.size, state -> state).reachable())) {
      List<Integer> visited = new ArrayList<>();
      assertThat(reachable.forEachState(state -> visited.add(state.intValue())))
          .isEqualTo(Count.exactly(depths.size()));
      assertThat(visited).containsExactlyElementsIn(depths.keySet()).inOrder();
      assertThat(reachable.count()).isEqualTo(Count.exactly(depths.size()));
      assertThat(reachable.maxMoves(layers.size() - 1).statesPerDepth())
          .isEqualTo(Outcome.solved(layers));
      if (layers.size() > 1) {
        assertThat(reachable.maxMoves(0).statesPerDepth())
            .isEqualTo(Outcome.stopped(StopReason.CAP).withBest(layers.subList(0, 1)));
        assertThat(reachable.maxMoves(0).count())
            .isEqualTo(Count.atLeast(layers.get(0), StopReason.CAP));
      }
    }
  }
}
