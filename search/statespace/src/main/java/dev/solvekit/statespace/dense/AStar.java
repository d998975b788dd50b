package dev.solvekit.statespace.dense;

import com.google.common.math.LongMath;
import dev.solvekit.core.internal.Meter;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
 * paths", 1968), which without a guide is Dijkstra's search. With the maximum in place of the sum
 * it finds the least bottleneck (Pollack, "The maximum capacity through a network", 1960).
 *
 * <p>The least key on the {@link RadixHeap} is a lower bound on every route that is not yet found.
 * A state is expanded again if a better way to it turns up, so estimates need not be consistent;
 * with consistent ones each state is expanded once. States of one key are expanded as a batch. It
 * holds eight bytes an id. Not thread-safe.
 */
public final class AStar implements SearchTree {
  /** A guided batch has one more state for so many that were expanded under lower keys. */
  private static final int EXPANSIONS_PER_GUIDED_STATE = 1024;

  private final Graph graph;
  private final Measure measure;
  private final @Nullable Guide guide;
  private final long cap;
  private final Meter meter;
  private final MoveBatch batch;
  private final RadixHeap open;
  private final DistanceArray distances;

  /** Under a guide, the ids that are not yet expanded at their present distance. */
  private final IdSet waiting;

  final Parents parents;
  final IntList goals;

  /** The moves of the batch that may improve on a distance. */
  private int[] promising = {};

  private boolean keepsTies;
  private boolean capped;
  private long leastBeyondCap = Long.MAX_VALUE;
  private long key;
  private long expanded;
  private long expandedBelowKey;

  /** Makes the search for routes whose distance is at most {@code cap}. */
  public AStar(Graph graph, Measure measure, @Nullable Guide guide, long cap, Meter meter) {
    this.graph = graph;
    this.measure = measure;
    this.guide = guide;
    this.cap = cap;
    this.meter = meter;
    batch = new MoveBatch(meter, /* needsCosts= */ measure != Measure.MOVES);
    open = new RadixHeap(meter.memory());
    distances = new DistanceArray(meter.memory(), /* hasLinks= */ true);
    waiting = new IdSet(meter.memory());
    parents = new Parents(distances, meter.memory());
    goals = new IntList(meter.memory());
  }

  /** Makes the search find every nearest goal, and every parent on a best way to it. */
  public AStar keepingTies() {
    keepsTies = true;
    return this;
  }

  /** Runs the search, and tells {@code proof} of each lower bound on a route's distance. */
  public Ending run(LongConsumer proof) {
    start();
    while (hasOpenStates() && (goals.size() == 0 || (keepsTies && lowerBound() == key))) {
      proof.accept(lowerBound());
      advance();
    }
    if (goals.size() > 0) {
      return Ending.FOUND;
    }
    if (capped) {
      proof.accept(leastBeyondCap);
    }
    return capped ? Ending.CAPPED : Ending.EXHAUSTED;
  }

  void start() {
    int[] starts = graph.starts();
    makeRoom();
    for (int i = 0; i < starts.length; i++) {
      relax(starts[i], Graph.NONE, 0);
      if ((i + 1) % Meter.MAX_STRIDE == 0) {
        meter.check();
      }
    }
  }

  boolean hasOpenStates() {
    return !open.isEmpty();
  }

  /** Returns what a route through any open state must cost. There must be one. */
  long lowerBound() {
    return open.leastKey();
  }

  /** Expands one batch of open states. A goal is not expanded: a route ends at its first. */
  void advance() {
    takeBatch();
    int goal = graph.firstGoal(batch.states, 0, batch.stateCount);
    for (; goal < batch.stateCount; goal = graph.firstGoal(batch.states, goal, batch.stateCount)) {
      goals.add(batch.states[goal]);
      if (!keepsTies) {
        return;
      }
      batch.stateCount--;
      batch.states[goal] = batch.states[batch.stateCount];
      batch.distances[goal] = batch.distances[batch.stateCount];
    }
    if (batch.stateCount > 0) {
      expanded += batch.stateCount;
      batch.showDistancesAs(measure);
      graph.expand(batch);
      makeRoom();
      relaxMoves();
    }
  }

  /**
   * Takes states of the least key, less those that have been reached by a better way since. Under a
   * guide the newest are nearest to the goal, and any others of its key are wasted work. So guided
   * batches stay small until the waste is small beside the work that was needed. Under a bottleneck
   * whole regions share a key, and the newest states are those still in the processor's cache.
   */
  private void takeBatch() {
    if (lowerBound() != key) {
      key = lowerBound();
      expandedBelowKey = expanded;
    }
    long most = guide == null ? Long.MAX_VALUE : 1 + expandedBelowKey / EXPANSIONS_PER_GUIDED_STATE;
    boolean newestFirst = guide != null || measure == Measure.BOTTLENECK;
    open.take((int) Math.min(most, MoveBatch.MAX_STATES), newestFirst, batch);
    int kept = 0;
    for (int i = 0; i < batch.stateCount; i++) {
      int id = batch.states[i];
      long distance = distances.get(id);
      batch.states[kept] = id;
      batch.distances[kept] = distance;
      // Without a guide, an outdated entry is one whose state has a distance below its key.
      kept += guide == null ? (int) (~(distance - key) >>> 63) : waiting.remove(id) ? 1 : 0;
    }
    batch.stateCount = kept;
  }

  private void makeRoom() {
    distances.ensure(graph.size());
    if (guide != null) {
      waiting.ensure(graph.size());
    }
  }

  private void relaxMoves() {
    if (promising.length < batch.size) {
      promising = meter.memory().ensure(promising, batch.size);
      batch.costs = meter.memory().ensure(batch.costs, promising.length);
    }
    addUpTotals();
    int count = distances.listImprovements(batch, keepsTies, promising);
    for (int i = 0; i < count; i++) {
      int move = promising[i];
      relax(batch.target(move), batch.states[batch.source(move)], batch.costs[move]);
    }
  }

  /** Replaces each move's cost by the distance by way of it: unsigned, so it cannot overflow. */
  private void addUpTotals() {
    long[] costs = batch.costs;
    int end = batch.size;
    if (measure == Measure.BOTTLENECK) {
      for (int move = 0; move < end; move++) {
        long rise = costs[move] - key;
        costs[move] = key + (rise & ~(rise >> 63));
      }
    } else if (measure == Measure.COST && guide == null) {
      for (int move = 0; move < end; move++) {
        costs[move] += key;
      }
    } else {
      for (int move = 0; move < end; move++) {
        long more = measure == Measure.COST ? costs[move] : 1;
        costs[move] = batch.distances[batch.source(move)] + more;
      }
    }
  }

  private void relax(int id, int parent, long total) {
    long known = distances.get(id);
    if (total + Long.MIN_VALUE >= known + Long.MIN_VALUE) {
      if (keepsTies && total == known) {
        parents.addTie(id, parent);
      }
      return;
    }
    long ahead = guide == null ? 0 : guide.estimate(graph, id);
    if (ahead == Guide.DEAD_END) {
      return;
    }
    if (total < 0 || ahead > cap - total) {
      capped = true;
      long bound = total < 0 ? Long.MAX_VALUE : LongMath.saturatedAdd(total, ahead);
      leastBeyondCap = Math.min(leastBeyondCap, bound);
      return;
    }
    distances.set(id, total);
    parents.set(id, parent);
    if (guide != null) {
      waiting.add(id);
    }
    open.add(total + ahead, id);
  }

  @Override
  public int goal() {
    return goals.get(0);
  }

  @Override
  public int[] pathTo(int id) {
    return parents.pathTo(id);
  }

  @Override
  public DistanceArray distances() {
    return distances;
  }
}
