package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Greedy best-first search (Doran and Michie, "Experiments with the Graph Traverser program",
 * 1966): it always expands the state with the least estimate, and among equals the oldest, as
 * following the newest might never end. It keeps the first way to each state, so each is expanded
 * once, and a cap may cut off a route that a cheaper way would have fitted. Not thread-safe.
 */
public final class GreedySearch implements SearchTree {
  private final Graph graph;
  private final @Nullable Guide guide;
  private final long maxCost;
  private final MoveBatch batch;
  private final DistanceArray costs;
  private final Parents parents;

  /** The ids in the order in which they were reached. */
  private final IntList reached;

  /** Indexes in {@link #reached}. */
  private final BinaryHeap open;

  private boolean capped;
  private int goal = Graph.NONE;

  public GreedySearch(Graph graph, @Nullable Guide guide, long maxCost, Meter meter) {
    this.graph = graph;
    this.guide = guide;
    this.maxCost = maxCost;
    batch = new MoveBatch(meter, /* needsCosts= */ true);
    costs = new DistanceArray(meter.memory(), /* hasLinks= */ true);
    parents = new Parents(costs, meter.memory());
    reached = new IntList(meter.memory());
    open = new BinaryHeap(meter.memory());
  }

  public Ending run() {
    int[] starts = graph.starts();
    makeRoom();
    for (int start : starts) {
      reach(start, Graph.NONE, 0, 0);
    }
    while (!open.isEmpty()) {
      int id = reached.get(open.removeFirst());
      batch.reset(1);
      batch.states[0] = id;
      if (graph.firstGoal(batch.states, 0, 1) == 0) {
        goal = id;
        return Ending.FOUND;
      }
      long cost = costs.get(id);
      batch.distances[0] = cost;
      batch.showDistancesAs(Measure.COST);
      graph.expand(batch);
      makeRoom();
      for (int move = 0; move < batch.size; move++) {
        reach(batch.target(move), id, cost, batch.costs[move]);
      }
    }
    return capped ? Ending.CAPPED : Ending.EXHAUSTED;
  }

  private void makeRoom() {
    costs.ensure(graph.size());
  }

  private void reach(int id, int parent, long costSoFar, long moveCost) {
    if (costs.get(id) != DistanceArray.UNREACHED) {
      return;
    }
    long estimate = guide == null ? 0 : guide.estimate(graph, id);
    if (estimate == Guide.DEAD_END) {
      return;
    }
    if (moveCost > maxCost - costSoFar) {
      capped = true;
      return;
    }
    costs.set(id, costSoFar + moveCost);
    parents.set(id, parent);
    open.add(estimate, reached.size());
    reached.add(id);
  }

  @Override
  public int goal() {
    return goal;
  }

  @Override
  public int[] pathTo(int id) {
    return parents.pathTo(id);
  }

  @Override
  public DistanceArray distances() {
    return costs;
  }
}
