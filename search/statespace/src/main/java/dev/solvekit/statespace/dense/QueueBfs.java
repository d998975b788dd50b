package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.Arrays;

/**
 * Breadth-first search of any graph. The queue is never emptied, and each entry has the position of
 * its parent beside it, so the only table that is read at random has one bit an id. A state that is
 * reached takes eight bytes.
 */
public final class QueueBfs implements Bfs.WithTree {
  private final Graph graph;
  private final Memory memory;
  private final MoveBatch batch;
  private final IdSet seen;
  private final IntList queue;
  private final IntList parents;
  private final boolean keepsDistances;
  private final DistanceArray distances;

  /** If distances are kept, the position in the queue of each layer's first state. */
  private final IntList layerStarts;

  /** The position of the first state that is not expanded. */
  private int head;

  private int[] newParents = {};
  private int depth;
  private int goalPosition = Graph.NONE;

  public QueueBfs(Graph graph, boolean keepsDistances, Meter meter) {
    this.graph = graph;
    memory = meter.memory();
    this.keepsDistances = keepsDistances;
    batch = new MoveBatch(meter, /* needsCosts= */ false);
    seen = new IdSet(memory);
    queue = new IntList(memory);
    parents = new IntList(memory);
    distances = new DistanceArray(memory);
    layerStarts = new IntList(memory);
  }

  @Override
  public boolean start() {
    batch.enter(graph.starts());
    seen.ensure(graph.size());
    seen.addTargets(batch);
    layerStarts.add(0);
    return enqueue(Graph.NONE);
  }

  @Override
  public boolean advance() {
    int end = queue.size();
    if (keepsDistances) {
      layerStarts.add(end);
    }
    depth++;
    while (head < end) {
      int first = head;
      expand(end, depth - 1);
      if (enqueue(first)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean canAdvance() {
    while (head < queue.size()) {
      expand(queue.size(), depth);
      if (batch.size > 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int width() {
    return queue.size() - head;
  }

  /** Expands some of the states before position {@code end}, and leaves the moves to new ones. */
  private void expand(int end, int movesSoFar) {
    int count = Math.min(MoveBatch.MAX_STATES, end - head);
    batch.reset(count);
    queue.copyTo(batch.states, head, count);
    head += count;
    Arrays.fill(batch.distances, 0, count, movesSoFar);
    batch.showDistancesAs(Measure.MOVES);
    batch.closed = seen;
    graph.expand(batch);
    seen.ensure(graph.size());
    seen.addTargets(batch);
  }

  /** Queues the batch's targets, whose sources count from position {@code firstSource}. */
  private boolean enqueue(int firstSource) {
    int count = batch.size;
    newParents = memory.ensure(newParents, count);
    for (int move = 0; move < count; move++) {
      newParents[move] = firstSource + batch.source(move);
    }
    parents.addAll(newParents, count);
    int[] targets = batch.targets();
    queue.addAll(targets, count);
    if (keepsDistances) {
      distances.ensure(graph.size());
      distances.setAll(targets, count, depth);
    }
    int goal = graph.firstGoal(targets, 0, count);
    if (goal < count) {
      goalPosition = queue.size() - count + goal;
    }
    return goal < count;
  }

  @Override
  public int goal() {
    return queue.get(goalPosition);
  }

  /** Any state but the goal is looked for in its layer. */
  @Override
  public int[] pathTo(int id) {
    int length = keepsDistances ? (int) distances.get(id) : depth;
    int position = keepsDistances ? layerStarts.get(length) : goalPosition;
    while (queue.get(position) != id) {
      position++;
    }
    int[] path = new int[length + 1];
    for (int step = length; step >= 0; step--) {
      path[step] = queue.get(position);
      position = parents.get(position);
    }
    return path;
  }

  @Override
  public DistanceArray distances() {
    return distances;
  }
}
