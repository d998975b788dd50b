package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.statespace.grid.bodies.MoveBuilder;
import dev.solvekit.statespace.grid.bodies.MoveLabels;
import dev.solvekit.statespace.grid.bodies.UserMoves;
import java.util.List;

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
    for (int i = 0; i < motion.rules.size(); i++) {
      Arrangement now = decoder.arrangement(builder.occupancy.position.clone());
      motion.rules.get(i).moves(decoder.bodies[slot], now, next -> offer(slot, next));
    }
    for (int i = 0, firstName = 0; i < motion.named.size(); i++) {
      firstName += offerNamed(slot, motion.named.get(i), firstName);
    }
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

  /** Returns the number of names. */
  private <N> int offerNamed(int slot, Motion.Named<N> motion, int firstName) {
    List<N> names = motion.names();
    Body body = decoder.bodies[slot];
    builder.startNamedMotion();
    draft.startMovesOf(slot);
    for (int i = 0; i < names.size(); i++) {
      motion.rule().move(draft, body, names.get(i));
      draft.endCall();
      builder.offer(builder.anchorOf(slot), MoveLabels.named(slot, firstName + i, slots));
    }
    return names.size();
  }

  @Override
  public void followMove(int[] before) {
    draft.startEffect(before);
    decoder.source.effect().accept(draft);
    draft.endCall();
  }
}
