package dev.solvekit.statespace.grid;

import java.util.List;

/**
 * The names and the rule of {@link Motion#named}.
 *
 * @param <N> the name of a move
 */
record NamedMotion<N>(List<N> names, Motion.NamedRule<? super N> rule) {
  /**
   * Offers the move of each name. {@code firstName} is the first's place among the body's names.
   */
  void offer(Draft draft, Body body, int firstName) {
    for (int i = 0; i < names.size(); i++) {
      rule.move(draft, body, names.get(i));
      draft.offerAs(firstName + i);
    }
  }
}
