package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/**
 * Breadth-first search on one thread. Ids follow the order of discovery, so a layer is a range of
 * ids in the store and there is no separate queue. States are expanded until a batch is full, and
 * the batch is then stored at once.
 */
final class SerialBfs implements HashedBfs {
  /** From this size on, a look-up is likely to miss the cache. */
  private static final int LARGE_STORE = 1 << 16;

  final StateStore store;
  private final Rules rules;
  private final Goal goal;
  private final Meter meter;
  private final StateBatch batch;
  private final Rules.Expander expander;

  /** The first id that is not expanded. */
  private int next;

  private int found = StateStore.NONE;

  SerialBfs(Expansion expansion, Goal goal, Meter meter, boolean needsIds) {
    this.rules = expansion.rules();
    this.goal = goal;
    this.meter = meter;
    store = new StateStore(rules, meter.memory(), needsIds);
    batch = expansion.batch();
    expander = expansion.expander();
  }

  @Override
  public boolean start() {
    rules.addStarts(batch);
    return admit(goal);
  }

  @Override
  public boolean advance() {
    return advanceUntil(goal);
  }

  @Override
  public boolean canAdvance() {
    return advanceUntil(Goal.ANY);
  }

  @Override
  public int width() {
    return store.size() - next;
  }

  @Override
  public void addRoute(StateBatch out) {
    store.addAncestry(found, out);
  }

  private boolean advanceUntil(Goal wanted) {
    for (int end = store.size(); next < end; ) {
      batch.truncate(0);
      do {
        meter.tick();
        batch.setSource(next);
        expander.expand(store, next++);
      } while (next < end && batch.size() < StateBatch.FULL);
      if (admit(wanted)) {
        return true;
      }
    }
    return false;
  }

  private boolean admit(Goal wanted) {
    int first = store.size();
    rules.toKeys(batch);
    if (first >= LARGE_STORE) {
      batch.removeMovesBack(store::parentWord);
    }
    store.intern(batch, meter);
    int met = wanted.firstMet(store, first, store.size());
    found = met < store.size() ? met : StateStore.NONE;
    return met < store.size();
  }
}
