package dev.solvekit.statespace.graph;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.dense.Trail;
import java.util.function.IntUnaryOperator;

/**
 * Turns the keys along a route into its trail, by playing it again from the real start. So a search
 * stores no labels, and states that it merged come back as what they really are.
 */
final class Replay {
  private Replay() {}

  /** {@code keys} lead from the goal back to the start. */
  static StateBatch trail(Expansion expansion, StateBatch keys, Meter meter) {
    return trail(expansion, keys, step -> 0, meter);
  }

  /** Takes at each step the move of the given rank, in place of the cheapest. */
  static StateBatch trail(
      Expansion expansion, StateBatch keys, IntUnaryOperator rankAtStep, Meter meter) {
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
      int wanted = keys.size() - 1 - step;
      int choice = Trail.pick(
          choices.size(),
          i -> choiceKeys.isSame(i, keys, wanted),
          choices::cost,
          rankAtStep.applyAsInt(step));
      trail.addCopy(choices, choice);
      if ((step + 1) % Meter.MAX_STRIDE == 0) {
        meter.check();
      }
    }
    return trail;
  }
}
