package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/** Counts the different keys among some states. Not thread-safe. */
public final class KeyCounter {
  private final Rules rules;
  private final Meter meter;
  private final StateStore store;
  private final StateBatch key;

  public KeyCounter(Rules rules, Meter meter) {
    this.rules = rules;
    this.meter = meter;
    store = new StateStore(rules, meter.memory(), /* needsIds= */ false);
    key = new StateBatch(rules, meter.memory());
    key.add(0, 0, 0);
  }

  /** Notes the key of a state, and returns the number of keys so far. */
  public int add(States states, int index) {
    key.setState(0, states, index);
    rules.toKeys(key);
    store.intern(key, meter);
    return store.size();
  }
}
