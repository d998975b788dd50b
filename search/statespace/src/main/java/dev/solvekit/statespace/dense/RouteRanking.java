package dev.solvekit.statespace.dense;

import com.google.common.primitives.Ints;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Lists the routes of a written-out graph by cost, as deviations (Hoffman and Pavley, "A method for
 * the solution of the Nth best path problem", 1959). Each route that is not yet listed follows a
 * listed one for a while, and then takes another edge. The best that does so goes on by the
 * cheapest way to a goal, which one backward search finds for all states.
 *
 * <p>If routes must be loopless (Yen, "Finding the k shortest loopless paths in a network", 1971),
 * that way may run into the route's own beginning. Its cost is then only a lower bound, and when it
 * is the least, A* finds the best way round. Not thread-safe.
 */
final class RouteRanking {
  private static final int DEVIATION_BYTES = 48;

  /**
   * A route to a goal. Edge {@code i} leaves state {@code i}. From state {@code free} on, it is the
   * best way to go on, so routes that deviate from it later are still to be listed.
   */
  private record Walk(IntList states, IntList edges, int startRank, int free) {}

  /**
   * The routes that follow {@code walk} to its state {@code step} and then take {@code edge}, which
   * cost at least {@code cost}. If the edge is {@link Graph#NONE}, the walk is the best of them.
   */
  private record Deviation(long cost, Walk walk, int step, int edge) {}

  private final Graph graph;
  private final EdgeList forward;
  private final IdSet goals;
  private final AStar toGoal;
  private final boolean isLoopless;
  private final long maxCost;
  private final Meter meter;
  private final Memory memory;
  private final PriorityQueue<Deviation> queue = new PriorityQueue<>(
      Comparator.comparingLong(Deviation::cost).thenComparingInt(Deviation::edge));

  /** While a loopless route is worked on, the states that it has passed. Otherwise empty. */
  private final IdSet passed;

  private long lastCost;

  RouteRanking(
      Graph graph,
      EdgeList.Builder edges,
      IntList goalList,
      boolean isLoopless,
      long maxCost,
      Meter meter) {
    this.graph = graph;
    this.isLoopless = isLoopless;
    this.maxCost = maxCost;
    this.meter = meter;
    memory = meter.memory();
    int[] starts = graph.starts();
    forward = edges.forward(graph.size(), meter);
    int[] goalIds = goalList.toArray();
    Graph backward = edges.backward(graph.size(), meter).from(goalIds);
    toGoal = new AStar(backward, Measure.COST, null, maxCost, meter);
    toGoal.run(bound -> {});
    goals = new IdSet(memory);
    goals.ensure(graph.size());
    Arrays.stream(goalIds).forEach(goals::add);
    passed = new IdSet(memory);
    passed.ensure(graph.size());
    offerStarts(starts);
  }

  /** Returns up to {@code count} routes, the cheapest first. */
  List<Trail> first(int count) {
    List<Trail> trails = new ArrayList<>();
    while (trails.size() < count && !queue.isEmpty()) {
      meter.tick();
      Deviation best = queue.remove();
      if (best.edge != Graph.NONE) {
        complete(best);
      } else {
        lastCost = best.cost;
        trails.add(trail(best.walk));
        offerDeviations(best.walk);
      }
    }
    return trails;
  }

  /** Returns the cost of the last route that was listed. */
  long lastCost() {
    return lastCost;
  }

  private void offerStarts(int[] starts) {
    Arrays.sort(starts);
    for (int i = 0, rank = 0; i < starts.length; i++) {
      rank = i > 0 && starts[i] == starts[i - 1] ? rank + 1 : 0;
      if (toGoal.distances().get(starts[i]) != DistanceArray.UNREACHED) {
        Walk walk = new Walk(new IntList(memory), new IntList(memory), rank, 0);
        walk.states.add(starts[i]);
        finish(walk, 0, cheapestWayFrom(starts[i]));
      }
    }
  }

  private void offerDeviations(Walk walk) {
    long costSoFar = 0;
    for (int step = 0; step < walk.edges.size(); step++) {
      meter.tick();
      int state = walk.states.get(step);
      pass(state);
      int end = step < walk.free ? 0 : forward.firsts[state + 1];
      for (int edge = forward.firsts[state]; edge < end; edge++) {
        long ahead = costAhead(forward.targets[edge]);
        if (edge != walk.edges.get(step)
            && ahead != Guide.DEAD_END
            && forward.costs[edge] <= maxCost - costSoFar
            && ahead <= maxCost - costSoFar - forward.costs[edge]) {
          offer(new Deviation(costSoFar + forward.costs[edge] + ahead, walk, step, edge));
        }
      }
      costSoFar += forward.costs[walk.edges.get(step)];
    }
    forget(walk, walk.edges.size());
  }

  /** Queues the best route of a deviation, if it has one. */
  private void complete(Deviation deviation) {
    Walk from = deviation.walk;
    int free = deviation.step + 1;
    int head = forward.targets[deviation.edge];
    long costSoFar = deviation.cost - toGoal.distances().get(head);
    for (int step = 0; step < free; step++) {
      pass(from.states.get(step));
    }
    int[] way = cheapestWayFrom(head);
    if (Arrays.stream(way).anyMatch(passed::contains)) {
      way = wayRound(head, maxCost - costSoFar);
    }
    forget(from, free);
    if (way != null) {
      Walk walk = new Walk(new IntList(memory), new IntList(memory), from.startRank, free);
      for (int step = 0; step < free; step++) {
        walk.states.add(from.states.get(step));
        walk.edges.add(step == deviation.step ? deviation.edge : from.edges.get(step));
      }
      walk.states.add(head);
      finish(walk, costSoFar, way);
    }
  }

  /** Extends {@code walk} along a {@code way} from its last state to a goal, and queues it. */
  private void finish(Walk walk, long costSoFar, int[] way) {
    long cost = costSoFar;
    for (int step = 1; step < way.length; step++) {
      meter.tick();
      int edge = forward.cheapestEdge(way[step - 1], way[step]);
      walk.states.add(way[step]);
      walk.edges.add(edge);
      cost += forward.costs[edge];
    }
    offer(new Deviation(cost, walk, 0, Graph.NONE));
  }

  private int[] cheapestWayFrom(int state) {
    int[] way = toGoal.pathTo(state);
    Ints.reverse(way);
    return way;
  }

  /** Returns the cheapest way to a goal that meets no state that was {@link #passed}. */
  private int @Nullable [] wayRound(int state, long cap) {
    long held = memory.held();
    Graph whole = forward.from(state).withGoal(goals::contains);
    Graph near = new SparseGraph(whole, Integer.MAX_VALUE, memory);
    AStar search = new AStar(near, Measure.COST, this::costAhead, cap, meter);
    int[] way = search.run(bound -> {}) == Ending.FOUND
        ? Arrays.stream(search.pathTo(search.goal())).map(near::origin).toArray()
        : null;
    memory.release(memory.held() - held);
    return way;
  }

  private long costAhead(int state) {
    long cost = toGoal.distances().get(state);
    return cost == DistanceArray.UNREACHED || passed.contains(state) ? Guide.DEAD_END : cost;
  }

  private void pass(int state) {
    if (isLoopless) {
      passed.add(state);
    }
  }

  private void forget(Walk walk, int stateCount) {
    for (int step = 0; step < stateCount; step++) {
      passed.remove(walk.states.get(step));
    }
  }

  private void offer(Deviation deviation) {
    memory.reserve(DEVIATION_BYTES);
    queue.add(deviation);
  }

  private Trail trail(Walk walk) {
    int[] ids = memory.ints(walk.states.size());
    int[] ranks = memory.ints(ids.length);
    Arrays.setAll(ids, step -> graph.origin(walk.states.get(step)));
    ranks[0] = walk.startRank;
    for (int step = 1; step < ids.length; step++) {
      ranks[step] = forward.rank(walk.states.get(step - 1), walk.edges.get(step - 1));
    }
    return new Trail(ids, ranks);
  }
}
