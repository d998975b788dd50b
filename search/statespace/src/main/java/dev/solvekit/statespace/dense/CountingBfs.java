package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Breadth-first search that counts the shortest routes: a state has those of its parents in the
 * layer before. It finishes the layer of the first goal. It holds four bytes an id, and the counts
 * of two layers.
 */
public final class CountingBfs implements Bfs {
  private final Graph graph;
  private final Memory memory;
  private final MoveBatch batch;
  private final RouteCounts total;

  /** For each id, when it was met, from 1; or 0. So the states of a layer have a range of these. */
  private int[] serials = {};

  private Layer last;
  private Layer fresh;
  private int firstFreshSerial = 1;
  private int depth;

  /** Counts exactly if the modulus is {@link RouteCounts#EXACT}. */
  public CountingBfs(Graph graph, long modulus, Meter meter) {
    this.graph = graph;
    memory = meter.memory();
    batch = new MoveBatch(meter, /* needsCosts= */ false);
    last = new Layer(new RouteCounts(modulus, memory));
    fresh = new Layer(new RouteCounts(modulus, memory));
    total = new RouteCounts(modulus, memory);
    total.ensure(1);
  }

  /** Returns the number of shortest routes to the goals. */
  public BigInteger total() {
    return total.get(0);
  }

  @Override
  public boolean start() {
    batch.enter(graph.starts());
    placeTargets();
    for (int move = 0; move < batch.size; move++) {
      fresh.counts.increment(batch.target(move));
    }
    return finishLayer();
  }

  @Override
  public boolean advance() {
    for (int first = 0; first < last.size; first += MoveBatch.MAX_STATES) {
      expand(first);
      for (int move = 0; move < batch.size; move++) {
        fresh.counts.add(batch.target(move), last.counts, first + batch.source(move));
      }
    }
    depth++;
    return finishLayer();
  }

  @Override
  public boolean canAdvance() {
    for (int first = 0; first < last.size && fresh.size == 0; first += MoveBatch.MAX_STATES) {
      expand(first);
    }
    return fresh.size > 0;
  }

  @Override
  public int width() {
    return last.size;
  }

  private void expand(int first) {
    int count = Math.min(MoveBatch.MAX_STATES, last.size - first);
    batch.reset(count);
    System.arraycopy(last.ids, first, batch.states, 0, count);
    Arrays.fill(batch.distances, 0, count, depth);
    batch.showDistancesAs(Measure.MOVES);
    graph.expand(batch);
    placeTargets();
  }

  /**
   * Puts new targets into the fresh layer. Keeps only the moves into that layer, each with its
   * target's place there. As in {@link IdSet#addTargets}, no branch depends on what is found.
   */
  private void placeTargets() {
    serials = memory.ensure(serials, graph.size());
    dropEarlierLayers();
    fresh.ids = memory.ensure(fresh.ids, (long) fresh.size + batch.size);
    fresh.counts.ensure(fresh.ids.length);
    int size = fresh.size;
    for (int move = 0, end = batch.size; move < end; move++) {
      int id = batch.target(move);
      int isNew = (serials[id] - 1) >>> 31;
      int serial = serials[id] + (-isNew & (firstFreshSerial + size));
      serials[id] = serial;
      fresh.ids[size] = id;
      size += isNew;
      batch.setTarget(move, serial - firstFreshSerial);
    }
    fresh.size = size;
  }

  /** This loop takes the cache misses. It is short, so that many of them overlap. */
  private void dropEarlierLayers() {
    long[] moves = batch.moves;
    int kept = 0;
    for (int move = 0, end = batch.size; move < end; move++) {
      long packed = moves[move];
      int serial = serials[PackedMove.target(packed)];
      moves[kept] = packed;
      kept += ((serial - 1) | (firstFreshSerial - 1 - serial)) >>> 31;
    }
    batch.size = kept;
  }

  /** Makes the fresh layer the last, and returns whether it holds a goal. */
  private boolean finishLayer() {
    Layer spare = last;
    spare.counts.clear(0, spare.size);
    spare.size = 0;
    last = fresh;
    fresh = spare;
    firstFreshSerial += last.size;

    int goal = graph.firstGoal(last.ids, 0, last.size);
    boolean found = goal < last.size;
    for (; goal < last.size; goal = graph.firstGoal(last.ids, goal + 1, last.size)) {
      total.add(0, last.counts, goal);
    }
    return found;
  }

  private static final class Layer {
    final RouteCounts counts;
    int[] ids = {};
    int size;

    Layer(RouteCounts counts) {
      this.counts = counts;
    }
  }
}
