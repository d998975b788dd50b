package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/** Layers on one thread. A layer is a range of ids in the store. */
class SerialLayers implements Layers {
  /** From this size on, a look-up is likely to miss the cache. */
  private static final int LARGE_STORE = 1 << 16;

  final StateStore store;
  private final Rules rules;
  private final Goal goal;
  private final Meter meter;
  private final Batch batch;
  private final Rules.Expander expander;

  /** The first id that is not expanded. */
  private int next;

  private int found = StateStore.NONE;

  SerialLayers(Expansion expansion, Goal goal, Meter meter, boolean needsIds) {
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
  public final boolean canAdvance() {
    return advanceUntil(Goal.ANY);
  }

  @Override
  public final int width() {
    return store.size() - next;
  }

  @Override
  public final void addRoute(Batch out) {
    store.addAncestry(found, out);
  }

  /** Sees each batch of moves once its keys are stored. */
  void stored(Batch keys) {}

  private boolean advanceUntil(Goal wanted) {
    for (int end = store.size(); next < end; ) {
      batch.truncate(0);
      do {
        meter.tick();
        batch.setSource(next);
        expander.expand(store, next++);
      } while (next < end && batch.size() < Batch.FULL);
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
      batch.removeRetreats(store::parentWord);
    }
    store.intern(batch, meter);
    stored(batch);
    for (int id = first; id < store.size(); id++) {
      if (wanted.isMetBy(store, id)) {
        found = id;
        return true;
      }
    }
    return false;
  }
}
