package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;

/**
 * Turns the keys along a route into its trail, by playing it again from the real start. So a search
 * stores no labels, and states that it merged come back as what they really are.
 */
final class Replay {
  private Replay() {}

  /** {@code keys} lead from the goal back to the start. */
  static StateBatch trail(Expansion expansion, StateBatch keys, Meter meter) {
    Rules rules = expansion.rules();
    StateBatch trail = new StateBatch(rules, meter.memory(), keys.size());
    StateBatch choices = expansion.batch();
    StateBatch choiceKeys = rules.hasKeys() ? new StateBatch(rules, meter.memory()) : choices;
    choices.truncate(0);
    rules.addStarts(choices);
    for (int step = 0; step < keys.size(); step++) {
      if (step > 0) {
        choices.truncate(0);
        expansion.expander().expand(trail, step - 1);
      }
      if (rules.hasKeys()) {
        choiceKeys.truncate(0);
        for (int i = 0; i < choices.size(); i++) {
          choiceKeys.addCopy(choices, i);
        }
        rules.toKeys(choiceKeys);
      }
      trail.addCopy(choices, cheapestMatch(choiceKeys, keys, keys.size() - 1 - step));
      if ((step + 1) % Meter.MAX_STRIDE == 0) {
        meter.check();
      }
    }
    return trail;
  }

  private static int cheapestMatch(StateBatch choices, StateBatch keys, int wanted) {
    int best = -1;
    for (int i = 0; i < choices.size(); i++) {
      if (choices.isSame(i, keys, wanted) && (best < 0 || choices.cost(i) < choices.cost(best))) {
        best = i;
      }
    }
    if (best < 0) {
      throw new IllegalStateException("the route cannot be played again: a state must give the same"
          + " moves each time, states that are merged must have matching moves, and a backward"
          + " move must undo a forward one");
    }
    return best;
  }
}
