package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.statespace.grid.bodies.MoveBuilder;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import dev.solvekit.statespace.grid.bodies.UserMoves;

/** Calls the user's motions and effect for one thread of a search. Not thread-safe. */
final class RuleCalls implements UserMoves {
  private final PuzzleDecoder decoder;
  private final MoveBuilder builder;
  private final Draft draft;
  private final int slots;

  RuleCalls(PuzzleDecoder decoder, MoveBuilder builder) {
    this.decoder = decoder;
    this.builder = builder;
    draft = new Draft(decoder, builder);
    slots = decoder.bodies.length;
  }

  @Override
  public void offer(int slot) {
    Motion motion = decoder.motions[slot];
    if (motion.forEngine.rules() > 0) {
      offerArrangements(slot, motion);
    }
    if (motion.firstNamed != null) {
      draft.startMovesOf(slot);
      offerNamed(slot, motion.firstNamed, 0);
      if (motion.forEngine.named() > 1) {
        offerOtherNamed(slot, motion);
      }
      draft.stopIfToldApart();
    }
  }

  private void offerArrangements(int slot, Motion motion) {
    for (Motion.Rule rule : motion.rules) {
      Arrangement now = decoder.arrangement(builder.occupancy.position.clone());
      rule.moves(decoder.bodies[slot], now, next -> offer(slot, next));
    }
  }

  private void offerOtherNamed(int slot, Motion motion) {
    for (int i = 1, firstName = 0; i < motion.named.size(); i++) {
      firstName += motion.named.get(i - 1).names().size();
      offerNamed(slot, motion.named.get(i), firstName);
    }
  }

  private void offerNamed(int slot, NamedMotion<?> named, int firstName) {
    builder.startNamedMotion();
    named.offer(draft, decoder.bodies[slot], firstName);
  }

  private void offer(int mover, Arrangement next) {
    checkArgument(
        next.decoder == decoder, "a rule must start from the arrangement that it is given");
    int[] settled = next.settledPosition();
    for (int slot = 0; slot < slots; slot++) {
      if (settled[slot] != builder.occupancy.position[slot]) {
        builder.setAnchor(slot, settled[slot]);
      }
    }
    int landing = next.position[mover];
    builder.offer(landing, MoveLabels.to(mover, landing, slots));
    if (builder.clash() != MoveBuilder.NO_CELL) {
      throw new IllegalArgumentException(
          "a rule put two bodies on " + decoder.puzzle.board.cellAt(builder.clash()));
    }
  }

  @Override
  public void followMove(int[] before) {
    draft.startEffect(before);
    decoder.source.effect().accept(draft);
    draft.stopIfToldApart();
  }
}
