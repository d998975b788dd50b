package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;

/**
 * Finds where walks of exactly so many moves can end. Let S(t) be the ends after t moves.
 *
 * <p>Making each S(t) from the one before takes time in proportion to the moves. But once S(t) is a
 * subset of S(t + p), the same holds for every later t. Then a state that was reached at some time
 * is reached again every p moves, so it is expanded only once for each time modulo p. Where moves
 * can be undone, p is 2 from the first move on, and the whole is one breadth-first search. If the
 * two sets are equal, whole periods are skipped.
 *
 * <p>Each S(t) is compared with one earlier set, which is replaced at doubling intervals (Brent,
 * "An improved Monte Carlo factorization algorithm", 1980). Not thread-safe.
 */
public final class ExactWalks {
  /** The longest period for which a set is kept for each time. */
  private static final int MAX_PERIOD = 64;

  private final Graph graph;
  private final Memory memory;
  private final MoveBatch batch;
  private IntList layer;
  private IntList spare;

  /** The states of {@link #layer}, until a period is found. */
  private final IdSet ends;

  private ExactWalks(Graph graph, Meter meter) {
    this.graph = graph;
    memory = meter.memory();
    batch = new MoveBatch(meter, /* needsCosts= */ false);
    layer = new IntList(memory);
    spare = new IntList(memory);
    ends = new IdSet(memory);
  }

  /** Returns the ids at which a walk of {@code moves} from a start can end. */
  public static IdSet endsAfter(Graph graph, long moves, Meter meter) {
    return new ExactWalks(graph, meter).walk(moves);
  }

  private IdSet walk(long moves) {
    int[] starts = graph.starts();
    ends.ensure(graph.size());
    for (int start : starts) {
      if (ends.add(start)) {
        layer.add(start);
      }
    }
    IntList earlier = new IntList(memory);
    long left = moves;
    for (long interval = 2; left > 0 && layer.size() > 0; interval *= 2) {
      earlier.clear();
      for (int i = 0; i < layer.size(); i++) {
        earlier.add(layer.get(i));
      }
      for (long period = 1; period <= interval && left > 0; period++) {
        replaceEnds();
        left--;
        if (containsAll(earlier)) {
          if (earlier.size() == layer.size()) {
            left %= period;
          } else if (period <= MAX_PERIOD) {
            return growEnds((int) period, left);
          }
        }
      }
    }
    return ends;
  }

  private boolean containsAll(IntList states) {
    for (int i = 0; i < states.size(); i++) {
      if (!ends.contains(states.get(i))) {
        return false;
      }
    }
    return true;
  }

  private void replaceEnds() {
    for (int i = 0; i < layer.size(); i++) {
      ends.remove(layer.get(i));
    }
    advance(ends);
  }

  /** Keeps a set for each time modulo the period, and expands only what is new to its set. */
  private IdSet growEnds(int period, long moves) {
    IdSet[] byTime = new IdSet[period];
    for (int time = 0; time < period; time++) {
      byTime[time] = time == 0 ? ends : new IdSet(memory);
    }
    for (long time = 0; time < moves && layer.size() > 0; time++) {
      advance(byTime[(int) ((time + 1) % period)]);
    }
    return byTime[(int) (moves % period)];
  }

  /** Replaces the layer by those of its successors that are new to {@code reached}. */
  private void advance(IdSet reached) {
    reached.ensure(graph.size());
    spare.clear();
    for (int first = 0; first < layer.size(); first += MoveBatch.MAX_STATES) {
      batch.reset(Math.min(MoveBatch.MAX_STATES, layer.size() - first));
      layer.copyTo(batch.states, first, batch.stateCount);
      batch.closed = reached;
      graph.expand(batch);
      reached.ensure(graph.size());
      reached.addTargets(batch);
      spare.addAll(batch.targets(), batch.size);
    }
    IntList expanded = layer;
    layer = spare;
    spare = expanded;
  }
}
