package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.PackedMove;
import dev.solvekit.statespace.dense.Trail;
import java.util.Arrays;

/** {@link Rules} as a graph of dense ids, which a {@link StateStore} gives out. */
class HashedGraph implements Graph {
  final Rules rules;
  final StateStore store;
  private final Goal goal;
  private final Meter meter;
  private final Expansion expansion;

  HashedGraph(Rules rules, Goal goal, Meter meter) {
    this.rules = rules;
    this.goal = goal;
    this.meter = meter;
    store = new StateStore(rules, meter.memory(), /* needsIds= */ true);
    expansion = Expansion.of(rules, meter.memory());
  }

  @Override
  public final int size() {
    return store.size();
  }

  @Override
  public final boolean isNumbered() {
    return false;
  }

  @Override
  public final int[] starts() {
    StateBatch keys = expansion.batch();
    keys.truncate(0);
    rules.addStarts(keys);
    rules.toKeys(keys);
    store.intern(keys, meter);
    return Arrays.copyOf(keys.ids, keys.size());
  }

  @Override
  public final void expand(MoveBatch batch) {
    StateBatch keys = expansion.batch();
    keys.truncate(0);
    for (int i = 0; i < batch.stateCount; i++) {
      batch.pay(1);
      keys.setSource(i);
      expansion.expander().expand(store, batch.states[i]);
    }
    rules.toKeys(keys);
    store.intern(keys, meter);
    batch.ensure(keys.size());
    batch.size = keys.size();
    for (int move = 0; move < batch.size; move++) {
      batch.moves[move] = PackedMove.of(keys.source(move), keys.ids[move], 0);
      if (batch.needsCosts) {
        batch.costs[move] = keys.cost(move);
      }
    }
  }

  @Override
  public final int firstGoal(int[] ids, int from, int to) {
    int index = from;
    while (index < to && !goal.isMetBy(store, ids[index])) {
      index++;
    }
    return index;
  }

  final long estimate(int id) {
    return goal.estimate(store, id);
  }

  /** Returns the real states and moves along a trail of keys. It may run on any thread. */
  final StateBatch realTrail(Trail trail, Meter replaying) {
    StateBatch keys = new StateBatch(rules, replaying.memory(), trail.length() + 1);
    for (int step = trail.length(); step >= 0; step--) {
      keys.setState(keys.add(0, 0, 0), store, trail.id(step));
    }
    return Replay.trail(Expansion.of(rules, replaying.memory()), keys, trail::rank, replaying);
  }
}
