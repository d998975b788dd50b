package dev.solvekit.statespace.dense;

import dev.solvekit.core.internal.Meter;
import java.util.function.IntToLongFunction;

/** The labels and the costs of a trail's moves, found by playing it again in a numbered graph. */
public final class Playthrough {
  public final int[] labels;

  /** The place of each move among those of its state. */
  public final int[] places;

  public final long[] costs;

  /** Without {@code needsCosts}, each move costs 1. */
  public Playthrough(Graph graph, Trail trail, boolean needsCosts, Meter meter) {
    labels = new int[trail.length()];
    places = new int[trail.length()];
    costs = new long[trail.length()];
    MoveBatch batch = new MoveBatch(meter.memory(), needsCosts);
    long[] movesSoFar = {0};
    long[] costSoFar = {0};
    batch.movesSoFar = movesSoFar;
    batch.costsSoFar = costSoFar;
    IntToLongFunction costOf = move -> needsCosts ? batch.costs[move] : 1;
    for (int step = 0; step < trail.length(); step++) {
      batch.reset(1);
      batch.states[0] = trail.id(step);
      graph.expand(batch);
      int next = trail.id(step + 1);
      int move = Trail.pick(batch.size, i -> batch.target(i) == next, costOf, trail.rank(step + 1));
      labels[step] = batch.label(move);
      places[step] = move;
      costs[step] = costOf.applyAsLong(move);
      movesSoFar[0]++;
      costSoFar[0] += costs[step];
    }
  }
}
