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
    for (int i = 0; i < motion.forEngine.rules(); i++) {
      Arrangement now = decoder.arrangement(builder.occupancy.position.clone());
      motion.rules.get(i).moves(decoder.bodies[slot], now, next -> offer(slot, next));
    }
    if (motion.forEngine.named() > 0) {
      offerNamed(slot, motion);
    }
  }

  private void offerNamed(int slot, Motion motion) {
    draft.startMovesOf(slot);
    for (int i = 0, firstName = 0; i < motion.forEngine.named(); i++) {
      NamedMotion<?> named = motion.named.get(i);
      builder.startNamedMotion();
      named.offer(draft, decoder.bodies[slot], firstName);
      firstName += named.names().size();
    }
    draft.stopIfToldApart();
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
