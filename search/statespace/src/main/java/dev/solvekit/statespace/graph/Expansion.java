package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Memory;

/** Rules that one thread has opened, with the batch that they fill. */
record Expansion(Rules rules, StateBatch batch, Rules.Expander expander) {
  static Expansion of(Rules rules, Memory memory) {
    StateBatch batch = new StateBatch(rules, memory);
    return new Expansion(rules, batch, rules.open(batch, memory));
  }
}
