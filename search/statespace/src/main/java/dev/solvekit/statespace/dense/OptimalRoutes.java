package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * All the best routes to the goals, as a graph of the moves that lie on any: the shortest-path DAG.
 * It is found by following every best parent back from the goals. Its states are <i>nodes</i>,
 * numbered from 0 with the goals first. Immutable once it is made.
 */
public final class OptimalRoutes {
  private final long distance;
  private final int goalCount;

  /** For each node, its id in the space's own graph. */
  private final IntList origins;

  /** A node's parents stand in {@link #parents} from here up to the next node's. */
  private final IntList firstParents;

  /** A node for each move, or {@link Graph#NONE} for each time that the child is a start. */
  private final IntList parents;

  /** Takes a {@code search} of {@code graph} that kept its ties and found a goal. */
  public OptimalRoutes(Graph graph, AStar search, Meter meter) {
    Memory memory = meter.memory();
    distance = search.distances().get(search.goal());
    goalCount = search.goals.size();
    origins = new IntList(memory);
    firstParents = new IntList(memory);
    parents = new IntList(memory);

    IntList ids = new IntList(memory);
    int[] nodesPlusOne = memory.ints(graph.size());
    for (int goal = 0; goal < goalCount; goal++) {
      ids.add(search.goals.get(goal));
      nodesPlusOne[ids.get(goal)] = ids.size();
    }
    IntConsumer addParent = id -> {
      if (id != Graph.NONE && nodesPlusOne[id] == 0) {
        ids.add(id);
        nodesPlusOne[id] = ids.size();
      }
      parents.add(id == Graph.NONE ? Graph.NONE : nodesPlusOne[id] - 1);
    };
    for (int node = 0; node < ids.size(); node++) {
      origins.add(graph.origin(ids.get(node)));
      firstParents.add(parents.size());
      search.parents.forEach(ids.get(node), addParent);
      if ((node + 1) % Meter.MAX_STRIDE == 0) {
        meter.check();
      }
    }
    firstParents.add(parents.size());
  }

  /** Returns the distance that all the routes have. */
  public long distance() {
    return distance;
  }

  public int nodeCount() {
    return origins.size();
  }

  public int origin(int node) {
    return origins.get(node);
  }

  /** Visits the node that each move into {@code node} leaves. */
  public void forEachParent(int node, IntConsumer action) {
    for (int link = firstParents.get(node); link < firstParents.get(node + 1); link++) {
      if (parents.get(link) != Graph.NONE) {
        action.accept(parents.get(link));
      }
    }
  }

  /** Counts the routes, by handing each node's routes to a goal on to its parents. */
  public BigInteger count(long modulus, Meter meter) {
    int[] order = childrenFirst(meter);
    int total = nodeCount();
    RouteCounts counts = new RouteCounts(modulus, meter.memory());
    counts.ensure(total + 1L);
    for (int goal = 0; goal < goalCount; goal++) {
      counts.increment(goal);
    }
    for (int node : order) {
      meter.tick();
      for (int link = firstParents.get(node); link < firstParents.get(node + 1); link++) {
        int parent = parents.get(link);
        counts.add(parent == Graph.NONE ? total : parent, counts, node);
      }
      counts.clear(node, node + 1);
    }
    return counts.get(total);
  }

  /**
   * Visits the routes until the visitor returns false, and returns whether it never did. The search
   * goes depth first from each goal, and every way back ends at a start.
   */
  public boolean forEach(Predicate<Trail> visitor, Meter meter) {
    childrenFirst(meter);
    int[] nodes = meter.memory().ints(nodeCount());
    int[] links = meter.memory().ints(nodeCount());
    for (int goal = 0; goal < goalCount; goal++) {
      nodes[0] = goal;
      links[0] = firstParents.get(goal) - 1;
      for (int depth = 0; depth >= 0; ) {
        meter.tick();
        int link = ++links[depth];
        if (link == firstParents.get(nodes[depth] + 1)) {
          depth--;
        } else if (parents.get(link) != Graph.NONE) {
          nodes[++depth] = parents.get(link);
          links[depth] = firstParents.get(nodes[depth]) - 1;
        } else if (!visitor.test(trail(nodes, links, depth))) {
          return false;
        }
      }
    }
    return true;
  }

  /** The best moves between two states are the first in rank, so their order here is their rank. */
  private Trail trail(int[] nodes, int[] links, int length) {
    int[] ids = new int[length + 1];
    int[] ranks = new int[length + 1];
    for (int depth = 0; depth <= length; depth++) {
      ids[length - depth] = origin(nodes[depth]);
      for (int link = firstParents.get(nodes[depth]); link < links[depth]; link++) {
        ranks[length - depth] += parents.get(link) == parents.get(links[depth]) ? 1 : 0;
      }
    }
    return new Trail(ids, ranks);
  }

  /** Sorts the nodes topologically (Kahn, "Topological sorting of large networks", 1962). */
  private int[] childrenFirst(Meter meter) {
    int[] children = meter.memory().ints(nodeCount());
    for (int link = 0; link < parents.size(); link++) {
      if (parents.get(link) != Graph.NONE) {
        children[parents.get(link)]++;
      }
    }
    int[] order = meter.memory().ints(nodeCount());
    int size = 0;
    for (; size < goalCount; size++) {
      order[size] = size;
    }
    for (int done = 0; done < size; done++) {
      meter.tick();
      int node = order[done];
      for (int link = firstParents.get(node); link < firstParents.get(node + 1); link++) {
        int parent = parents.get(link);
        if (parent != Graph.NONE && --children[parent] == 0) {
          order[size++] = parent;
        }
      }
    }
    if (size < nodeCount()) {
      throw new IllegalStateException(
          "the cheapest routes are endless in number: moves that cost 0 go round in a circle");
    }
    return order;
  }
}
