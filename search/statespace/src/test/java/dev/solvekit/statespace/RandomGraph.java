package dev.solvekit.statespace;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A small weighted graph with loops, parallel edges and free edges, and its answers the slow way.
 */
final class RandomGraph {
  static final long NONE = Long.MAX_VALUE;

  /** {@code label} is the edge's place in {@link #edges}. */
  record Edge(int from, int to, long cost, int label) {}

  final int size;
  final List<Edge> edges = new ArrayList<>();
  final List<Integer> starts;
  final int goal;

  /** For each state, an estimate that is never too high and seldom consistent. */
  final long[] estimates;

  RandomGraph(long seed) {
    Random random = new Random(seed);
    size = 1 + random.nextInt(14);
    long scale = List.of(1L, 300L, 1L << 40).get(random.nextInt(3));
    for (int left = random.nextInt(3 * size); left > 0; left--) {
      edges.add(new Edge(
          random.nextInt(size), random.nextInt(size), scale * random.nextInt(6), edges.size()));
    }
    starts = random.ints(1 + random.nextInt(2), 0, size).distinct().boxed().toList();
    goal = random.nextInt(size);
    estimates = new long[size];
    for (int state = 0; state < size; state++) {
      long truth = cheapest(List.of(state), size);
      estimates[state] = random.nextBoolean() ? truth : random.nextLong(Math.max(1, truth));
    }
  }

  List<Edge> from(long state) {
    return edges.stream().filter(edge -> edge.from == state).toList();
  }

  List<Integer> successors(int state) {
    return from(state).stream().map(Edge::to).toList();
  }

  List<Integer> predecessors(long state) {
    return edges.stream().filter(edge -> edge.to == state).map(Edge::from).toList();
  }

  StateSpace<Integer, Integer> objects() {
    return StateSpace.<Integer, Integer>labelled(
            (state, next) -> from(state).forEach(edge -> next.add(edge.to, edge.label, edge.cost)))
        .fromAll(starts);
  }

  PackedSpace packed() {
    return PackedSpace.of(
            (state, next) -> from(state).forEach(edge -> next.add(edge.to, edge.label, edge.cost)))
        .from(starts.stream().mapToLong(start -> start).toArray());
  }

  /** Returns the least cost to the goal in at most so many moves, by Bellman and Ford. */
  long cheapest(List<Integer> sources, int maxMoves) {
    long[] costs = new long[size];
    Arrays.setAll(costs, state -> sources.contains(state) ? 0 : NONE);
    for (int move = 0; move < maxMoves; move++) {
      long[] before = costs.clone();
      for (Edge edge : edges) {
        if (before[edge.from] != NONE) {
          costs[edge.to] = Math.min(costs[edge.to], before[edge.from] + edge.cost);
        }
      }
    }
    return costs[goal];
  }

  OptionalInt fewestMoves(long maxCost) {
    return IntStream.rangeClosed(0, size)
        .filter(moves -> cheapest(starts, moves) <= Math.min(maxCost, NONE - 1))
        .findFirst();
  }

  long countWalks(int from, int moves) {
    return moves == 0
        ? (from == goal ? 1 : 0)
        : successors(from).stream().mapToLong(to -> countWalks(to, moves - 1)).sum();
  }

  /** Checks that a route is one, and returns it. */
  Route<Integer, Integer> replay(Outcome<? extends Route<? extends Number, Integer>> outcome) {
    Route<Integer, Integer> route = outcome.orElseThrow().map(Number::intValue, label -> label);
    assertThat(route.states().get(0)).isIn(starts);
    assertThat(route.end()).isEqualTo(goal);
    long cost = 0;
    for (int i = 0; i < route.length(); i++) {
      Edge edge = edges.get(route.moves().get(i));
      assertThat(List.of(edge.from, edge.to)).isEqualTo(route.states().subList(i, i + 2));
      cost += edge.cost;
    }
    assertThat(route.cost()).isEqualTo(cost);
    return route;
  }
}
