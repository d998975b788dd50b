package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Meter;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The distances of a finished search, by <i>key</i>: an id of the space's own graph, or something
 * that several of those share, such as a maze's cell. A key has the least distance of its states.
 * Immutable once it is made.
 */
public final class DistanceIndex {
  /** A hash table pays if there are this many keys for each state of the search. */
  private static final int SPARSE_SHARE = 16;

  private final Graph graph;
  private final SearchTree tree;
  private final DistanceArray distances;
  private final boolean isComplete;

  /** Numbers the keys that were reached, if they are few. Otherwise a key is its own number. */
  private final @Nullable PairIds numbers;

  /** For each number, its nearest id plus one; null if each key is its own id. */
  private int @Nullable [] nearest;

  private int numberCount;
  private int reachedCount;
  private long maxDistance = DistanceArray.UNREACHED;

  /** Takes a search whose ids are the keys. */
  public DistanceIndex(Graph graph, SearchTree tree, boolean isComplete) {
    this(graph, tree, isComplete, null);
    numberCount = graph.size();
    sumUp();
  }

  private DistanceIndex(
      Graph graph, SearchTree tree, boolean isComplete, @Nullable PairIds numbers) {
    this.graph = graph;
    this.tree = tree;
    this.distances = tree.distances();
    this.isComplete = isComplete;
    this.numbers = numbers;
  }

  /**
   * Returns the same search under the keys, below {@code keyCount}, that {@code keyOf} gives the
   * ids of the space's own graph. It leaves out a state whose key is {@link Graph#NONE}.
   */
  public DistanceIndex byKey(int keyCount, IntUnaryOperator keyOf, Meter meter) {
    boolean isSparse = graph.size() < keyCount / SPARSE_SHARE;
    PairIds keys = isSparse ? new PairIds(meter.memory()) : null;
    int[] best = meter.memory().ints(isSparse ? graph.size() : keyCount);
    for (int id = 0; id < graph.size(); id++) {
      long distance = distances.get(id);
      int key =
          distance == DistanceArray.UNREACHED ? Graph.NONE : keyOf.applyAsInt(graph.origin(id));
      if (key != Graph.NONE) {
        int number = keys == null ? key : keys.intern(key, 0);
        if (best[number] == 0 || distance < distances.get(best[number] - 1)) {
          best[number] = id + 1;
        }
      }
    }
    DistanceIndex index = new DistanceIndex(graph, tree, isComplete, keys);
    index.nearest = best;
    index.numberCount = keys == null ? keyCount : keys.size();
    index.sumUp();
    return index;
  }

  private void sumUp() {
    int unreached = 0;
    long max = DistanceArray.UNREACHED;
    for (int number = 0; number < numberCount; number++) {
      long distance = distanceAt(number);
      unreached += (int) (distance >>> 63);
      max = distance > max ? distance : max;
    }
    reachedCount = numberCount - unreached;
    maxDistance = max;
  }

  /** Returns whether no cap cut anything off. */
  public boolean isComplete() {
    return isComplete;
  }

  public int reachedCount() {
    return reachedCount;
  }

  /** Returns the greatest distance, or {@link DistanceArray#UNREACHED} if there is none. */
  public long maxDistance() {
    return maxDistance;
  }

  /** Returns the distance of {@code key}, or {@link DistanceArray#UNREACHED}. */
  public long distance(int key) {
    int number = numberOf(key);
    return number == Graph.NONE ? DistanceArray.UNREACHED : distanceAt(number);
  }

  /** Returns a best route to {@code key}, which was reached. */
  public Trail trailTo(int key) {
    int number = numberOf(key);
    return Trail.along(graph, tree.pathTo(nearest == null ? number : nearest[number] - 1));
  }

  /** Visits the keys whose distance is from {@code min}, which is not negative, to {@code max}. */
  public void forEachKey(long min, long max, IntConsumer action) {
    for (int number = 0; number < numberCount; number++) {
      long distance = distanceAt(number);
      if (distance >= min && distance <= max) {
        action.accept(numbers == null ? number : numbers.id(number));
      }
    }
  }

  private int numberOf(int key) {
    return numbers == null ? key : numbers.find(key, 0);
  }

  private long distanceAt(int number) {
    if (nearest == null) {
      return distances.get(number);
    }
    return nearest[number] == 0 ? DistanceArray.UNREACHED : distances.get(nearest[number] - 1);
  }
}
