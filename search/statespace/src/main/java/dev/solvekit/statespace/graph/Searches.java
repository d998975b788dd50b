package dev.solvekit.statespace.graph;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.AStar;
import dev.solvekit.statespace.dense.Bfs;
import dev.solvekit.statespace.dense.CountingBfs;
import dev.solvekit.statespace.dense.DistanceIndex;
import dev.solvekit.statespace.dense.Ending;
import dev.solvekit.statespace.dense.ExactWalks;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.GreedySearch;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.IdSet;
import dev.solvekit.statespace.dense.KCheapest;
import dev.solvekit.statespace.dense.Measure;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.OptimalRoutes;
import dev.solvekit.statespace.dense.RationedGraph;
import dev.solvekit.statespace.dense.SearchTree;
import dev.solvekit.statespace.dense.SparseGraph;
import dev.solvekit.statespace.dense.Trail;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The choice of algorithm for each question about a {@link Graph}, within one {@link Attempt}. It
 * lays over the graph what the caps need, and turns a search's ending into an outcome.
 */
public final class Searches {
  /** Tables for this many states cost less than hashing a few. */
  private static final int SMALL_GRAPH = 1 << 14;

  /**
   * A search hashes its states until it has met this part of a numbered graph, as a divisor. By
   * then it has taken about as long as clearing tables for all.
   */
  private static final int SPARSE_SHARE = 256;

  private final Graph graph;
  private final @Nullable Guide guide;
  private final Query.Limits limits;
  private final Attempt attempt;
  private final Meter meter;

  public Searches(Graph graph, @Nullable Guide guide, Query.Limits limits, Attempt attempt) {
    this.graph = graph;
    this.guide = guide;
    this.limits = limits;
    this.attempt = attempt;
    meter = attempt.meter();
  }

  /** Finds a best route: by breadth-first search for moves without a guide, and else by A*. */
  public Outcome<Trail> best(Measure measure) {
    return withinCaps(
        measure,
        /* keepsTies= */ false,
        searched -> {
          if (measure == Measure.MOVES && guide == null) {
            Bfs.WithTree bfs = searched.breadthFirst(/* keepsDistances= */ false, meter);
            return outcome(run(bfs), searched, () -> trailToGoal(searched, bfs));
          }
          AStar search = new AStar(searched, measure, guide, cap(measure), meter);
          return outcome(search.run(attempt::prove), searched, () -> trailToGoal(searched, search));
        });
  }

  /**
   * Finds any route, greedily. If that ends at the cap on cost, Dijkstra's search decides: the
   * estimates may be too high, so they prove nothing.
   */
  public Outcome<Trail> any() {
    boolean[] mayFit = {false};
    Outcome<Trail> greedy = withinCaps(
        Measure.COST,
        /* keepsTies= */ false,
        searched -> {
          GreedySearch search = new GreedySearch(searched, guide, limits.maxCost(), meter);
          Ending ending = search.run();
          mayFit[0] = ending == Ending.CAPPED;
          return outcome(ending, searched, () -> trailToGoal(searched, search));
        });
    if (!mayFit[0]) {
      return greedy;
    }
    return withinCaps(
        Measure.COST,
        /* keepsTies= */ false,
        searched -> {
          AStar search = new AStar(searched, Measure.COST, null, limits.maxCost(), meter);
          return outcome(search.run(bound -> {}), searched, () -> trailToGoal(searched, search));
        });
  }

  public Outcome<BigInteger> countShortest(long modulus) {
    return withinCaps(
        Measure.MOVES,
        /* keepsTies= */ true,
        searched -> {
          CountingBfs bfs = new CountingBfs(searched, modulus, meter);
          return outcome(run(bfs), searched, bfs::total);
        });
  }

  public Outcome<OptimalRoutes> allBest(Measure measure) {
    return withinCaps(
        measure,
        /* keepsTies= */ true,
        searched -> {
          AStar search = new AStar(searched, measure, guide, cap(measure), meter).keepingTies();
          return outcome(
              search.run(attempt::prove),
              searched,
              () -> new OptimalRoutes(searched, search, meter));
        });
  }

  public Outcome<List<Trail>> kCheapest(int count, boolean isLoopless) {
    checkState(!limits.capsMoves(), "the k cheapest routes take maxCost(), but not maxMoves()");
    KCheapest routes = new KCheapest(graph, guide, limits.maxCost(), meter);
    return outcome(
        routes.search().run(attempt::prove), graph, () -> routes.rank(count, isLoopless));
  }

  /**
   * Finds the distance of every state within the caps, in a graph with no goal. Its keys are ids,
   * or those below {@code keyCount} that {@code keyOf} gives them.
   */
  public Outcome<DistanceIndex> distances(
      Measure measure, int keyCount, @Nullable IntUnaryOperator keyOf) {
    Function<Graph, Outcome<DistanceIndex>> search = searched -> {
      DistanceIndex byId = distancesById(searched, measure);
      if (keyOf != null) {
        return Outcome.solved(byId.byKey(keyCount, keyOf, meter));
      }
      return Outcome.solved(searched == graph ? byId : byId.byKey(graph.size(), id -> id, meter));
    };
    boolean mayBeLocal = limits.capsMoves() || limits.capsCost();
    return withinCaps(measure, /* keepsTies= */ false, mayBeLocal, search);
  }

  /**
   * Returns what {@code reader} makes of the ends of all walks of so many moves, and their graph.
   */
  public <T> Outcome<T> afterExactly(long moves, BiFunction<IdSet, Graph, T> reader) {
    if (moves > cap(Measure.MOVES)) {
      return Outcome.stopped(StopReason.CAP);
    }
    return Outcome.solved(sparseFirst(
        searched -> reader.apply(ExactWalks.endsAfter(searched, moves, meter), searched)));
  }

  private DistanceIndex distancesById(Graph searched, Measure measure) {
    SearchTree tree;
    Ending ending;
    if (measure == Measure.MOVES) {
      Bfs.WithTree bfs = searched.breadthFirst(/* keepsDistances= */ true, meter);
      ending = bfs.run(limits.maxMoves(), (depth, states) -> {});
      tree = bfs;
    } else {
      AStar search = new AStar(searched, measure, null, cap(measure), meter);
      ending = search.run(bound -> {});
      tree = search;
    }
    tree.distances().ensure(searched.size());
    return new DistanceIndex(searched, tree, ending == Ending.EXHAUSTED && !ranOut(searched));
  }

  private <T> T withinCaps(Measure measure, boolean keepsTies, Function<Graph, T> search) {
    return withinCaps(measure, keepsTies, /* mayBeLocal= */ true, search);
  }

  /**
   * Runs a search, which keeps the cap on its own measure, under the other cap. If a rule turns out
   * to read the moves so far, and the search does not count those, they become part of the state.
   */
  private <T> T withinCaps(
      Measure measure, boolean keepsTies, boolean mayBeLocal, Function<Graph, T> search) {
    boolean rationsMoves = measure != Measure.MOVES;
    if (!(rationsMoves ? limits.capsMoves() : limits.capsCost())) {
      long held = meter.memory().held();
      long nodes = meter.nodes();
      try {
        return mayBeLocal ? sparseFirst(search) : search.apply(graph);
      } catch (MoveBatch.MovesNeeded needed) {
        startAgain(held, nodes);
      }
    }
    long ration = rationsMoves ? limits.maxMoves() : limits.maxCost();
    return search.apply(new RationedGraph(graph, rationsMoves, ration, keepsTies, meter.memory()));
  }

  private <T> T sparseFirst(Function<Graph, T> search) {
    if (graph.isNumbered() && graph.size() > SMALL_GRAPH) {
      long held = meter.memory().held();
      long nodes = meter.nodes();
      try {
        return search.apply(new SparseGraph(graph, graph.size() / SPARSE_SHARE, meter.memory()));
      } catch (SparseGraph.Outgrown outgrown) {
        startAgain(held, nodes);
      }
    }
    return search.apply(graph);
  }

  /** Gives back what a search was charged beyond these bytes and nodes. */
  private void startAgain(long held, long nodes) {
    meter.refund(meter.nodes() - nodes);
    meter.memory().release(meter.memory().held() - held);
  }

  private long cap(Measure measure) {
    if (measure != Measure.MOVES) {
      return limits.maxCost();
    }
    return limits.capsMoves() ? limits.maxMoves() : Long.MAX_VALUE;
  }

  private Ending run(Bfs bfs) {
    return bfs.run(limits.maxMoves(), (depth, states) -> attempt.prove(depth + 1L));
  }

  private <T> Outcome<T> outcome(Ending ending, Graph searched, Supplier<T> solution) {
    return switch (ending) {
      case FOUND -> Outcome.solved(solution.get());
      case CAPPED -> attempt.stopped(StopReason.CAP);
      case EXHAUSTED -> ranOut(searched) ? Outcome.stopped(StopReason.CAP) : Outcome.impossible();
    };
  }

  private static boolean ranOut(Graph searched) {
    return searched instanceof RationedGraph rationed && rationed.isCapped();
  }

  private static Trail trailToGoal(Graph searched, SearchTree tree) {
    return Trail.along(searched, tree.pathTo(tree.goal()));
  }
}
