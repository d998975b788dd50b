package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the k cheapest routes of a graph that may be endless. A* writes out the moves of the states
 * that it expands, and {@link RouteRanking} ranks the routes among those. Any other route passes a
 * state that is still open, and so costs at least the search's lower bound. If the last of the k
 * costs more than that, the search goes on to twice as many states. Not thread-safe.
 */
public final class KCheapest {
  private final Recorder recorder;
  private final AStar search;
  private final long maxCost;
  private final Meter meter;

  public KCheapest(Graph graph, @Nullable Guide guide, long maxCost, Meter meter) {
    this.maxCost = maxCost;
    this.meter = meter;
    recorder = new Recorder(graph, meter.memory());
    search = new AStar(recorder, Measure.COST, guide, maxCost, meter).keepingTies();
  }

  /** Returns the search for the cheapest route, which must have found it before {@link #rank}. */
  public AStar search() {
    return search;
  }

  /** Returns up to {@code count} routes, the cheapest first. */
  public List<Trail> rank(int count, boolean isLoopless) {
    while (true) {
      long held = meter.memory().held();
      RouteRanking ranking =
          new RouteRanking(recorder, recorder.edges, search.goals, isLoopless, maxCost, meter);
      List<Trail> best = ranking.first(count);
      if (!search.hasOpenStates()
          || (best.size() == count && ranking.lastCost() <= search.lowerBound())) {
        return best;
      }
      meter.memory().release(meter.memory().held() - held);
      long enough = 2L * recorder.size();
      long ceiling = best.size() == count ? ranking.lastCost() : Long.MAX_VALUE;
      do {
        search.advance();
      } while (search.hasOpenStates() && recorder.size() < enough && search.lowerBound() < ceiling);
    }
  }

  /** Writes out each state's moves the first time that it is expanded. */
  private static final class Recorder extends SparseGraph {
    final EdgeList.Builder edges;
    private final IdSet recorded;

    Recorder(Graph graph, Memory memory) {
      super(graph, Integer.MAX_VALUE, memory);
      edges = new EdgeList.Builder(memory);
      recorded = new IdSet(memory);
    }

    @Override
    public void expand(MoveBatch batch) {
      // Routes reach a state at many costs, so its moves must not depend on one of them.
      batch.costsSoFar = null;
      super.expand(batch);
      recorded.ensure(size());
      for (int move = 0; move < batch.size; move++) {
        int source = batch.states[batch.source(move)];
        if (!recorded.contains(source)) {
          edges.add(source, batch.target(move), batch.costs[move]);
        }
      }
      for (int i = 0; i < batch.stateCount; i++) {
        recorded.add(batch.states[i]);
      }
    }
  }
}
