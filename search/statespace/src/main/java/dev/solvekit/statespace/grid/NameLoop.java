package dev.solvekit.statespace.grid;

/**
 * The loop that calls a named motion's rule. It is copied for each class of rule, so it has no
 * state.
 */
final class NameLoop implements NamedMotion.Loop {
  @Override
  public <N> void offer(NamedMotion<N> motion, Draft draft, Body body, int firstName) {
    for (int i = 0; i < motion.names.size(); i++) {
      motion.rule.move(draft, body, motion.names.get(i));
      draft.offerAs(firstName + i);
    }
  }
}
