package dev.solvekit.statespace.grid;

import java.util.List;

/** The loop over a motion's names. Each class of rule has its own copy, in which it is inlined. */
final class NamedMotionLoop implements NamedMotion.Loop {
  @Override
  public <N> void offer(NamedMotion<N> motion, Draft draft, Body body, int firstName) {
    List<N> names = motion.names();
    Motion.NamedRule<? super N> rule = motion.rule();
    for (int i = 0, count = names.size(); i < count; i++) {
      rule.move(draft, body, names.get(i));
      draft.offerAs(firstName + i);
    }
  }
}
