package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;

/**
 * Rules under a cap on the cost of a shortest route, for the searches that work on the store
 * itself. The shortest way to a state may have spent too much of the cap, so what was spent becomes
 * one more word of the state, and a move that would pass the cap is dropped.
 */
final class CostCappedRules implements Rules {
  private final Rules rules;
  private final long cap;
  private volatile boolean capped;

  CostCappedRules(Rules rules, long cap) {
    this.rules = rules;
    this.cap = cap;
  }

  /** Returns whether any move was refused. */
  boolean isCapped() {
    return capped;
  }

  @Override
  public int width() {
    return rules.width() + 1;
  }

  @Override
  public int objectBytes() {
    return rules.objectBytes();
  }

  @Override
  public void addStarts(StateBatch out) {
    rules.addStarts(out);
    for (int i = 0; i < out.size(); i++) {
      out.setWord(i, rules.width(), 0);
    }
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    Expander expander = rules.open(out, memory);
    return (states, index) -> {
      long spent = states.word(index, rules.width());
      int kept = out.size();
      expander.expand(states, index);
      for (int i = kept; i < out.size(); i++) {
        long more = out.cost(i);
        if (more <= cap - spent) {
          out.set(kept, out, i);
          out.setWord(kept++, rules.width(), spent + more);
        } else {
          capped = true;
        }
      }
      out.truncate(kept);
    };
  }

  @Override
  public boolean hasKeys() {
    return rules.hasKeys();
  }

  @Override
  public void toKeys(StateBatch batch) {
    rules.toKeys(batch);
  }
}
