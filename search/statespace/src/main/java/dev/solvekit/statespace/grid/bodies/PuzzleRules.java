package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A grid puzzle as a state space. A state's successors are its moves, each then changed by the
 * user's effect, less those that are forbidden. A key has each set of merged bodies sorted.
 */
public final class PuzzleRules implements Rules {
  private final CompiledPuzzle puzzle;
  private final Function<MoveBuilder, UserMoves> userMoves;
  private final Goal forbidden;
  private final boolean dropsRepeats;

  /** The merged slots that are not the first of their set, in rising order. */
  private final int[] followers;

  /**
   * {@code merged} says by slot whether a body is merged with those that it is interchangeable
   * with.
   */
  public PuzzleRules(
      CompiledPuzzle puzzle,
      boolean[] merged,
      Function<MoveBuilder, UserMoves> userMoves,
      Goal forbidden,
      boolean dropsRepeats) {
    this.puzzle = puzzle;
    this.userMoves = userMoves;
    this.forbidden = forbidden;
    this.dropsRepeats = dropsRepeats;
    int[] slots = new int[puzzle.slots];
    int count = 0;
    for (int slot = 0; slot < slots.length; slot++) {
      if (merged[slot] && puzzle.bodies[slot].leader() != slot) {
        slots[count++] = slot;
      }
    }
    followers = Arrays.copyOf(slots, count);
  }

  @Override
  public int width() {
    return puzzle.packing.width;
  }

  @Override
  public void addStarts(StateBatch out) {
    puzzle.packing.add(puzzle.start, /* label= */ 0, /* cost= */ 0, out);
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    Expander moves = puzzle.boardSpec.hasEffect()
        ? withEffect(allMoves(out, memory), out, memory)
        : allMoves(out, memory);
    if (forbidden == Goal.NONE) {
      return moves;
    }
    return (states, index) -> {
      int first = out.size();
      moves.expand(states, index);
      out.removeFrom(first, forbidden);
    };
  }

  private Expander allMoves(StateBatch out, Memory memory) {
    if (SingleCellTilts.suits(puzzle)) {
      return new SingleCellTilts(puzzle, out, memory);
    }
    if (MoveTable.suits(puzzle)) {
      return new MoveTable(puzzle, out, memory);
    }
    Occupancy occupancy = new Occupancy(puzzle, memory);
    SuccessorWriter writer = new SuccessorWriter(puzzle, out, memory);
    TiltMoves tilts = new TiltMoves(occupancy, out);
    SoloMoves solo = new SoloMoves(occupancy, writer, userMoves, dropsRepeats, memory);
    return (states, index) -> {
      occupancy.read(states, index);
      writer.startState(states, index);
      tilts.offerAll();
      solo.offerAll();
    };
  }

  private Expander withEffect(Expander moves, StateBatch out, Memory memory) {
    Occupancy after = new Occupancy(puzzle, memory);
    MoveBuilder builder = new MoveBuilder(after, new SuccessorWriter(puzzle, out, memory), memory);
    UserMoves effect = userMoves.apply(builder);
    int[] before = puzzle.start.clone();
    Goal isRefused = (batch, index) -> {
      after.read(out, index);
      after.placeAll(after.position);
      builder.startState();
      effect.followMove(before);
      boolean legal = builder.applyTo(out, index);
      after.liftAll(after.position);
      return !legal;
    };
    return (states, index) -> {
      int first = out.size();
      puzzle.packing.unpack(states, index, before);
      moves.expand(states, index);
      out.removeFrom(first, isRefused);
    };
  }

  @Override
  public boolean hasKeys() {
    return followers.length > 0;
  }

  /** An insertion sort, as a move leaves the bodies of a key nearly in order. */
  @Override
  public void toKeys(StateBatch batch) {
    for (int index = 0; hasKeys() && index < batch.size(); index++) {
      for (int slot : followers) {
        insert(batch, index, slot);
      }
    }
  }

  private void insert(StateBatch batch, int index, int slot) {
    AnchorBits[] fields = puzzle.packing.fields;
    long body = fields[slot].readBoth(batch, index);
    int place = slot;
    for (int leader = puzzle.bodies[slot].leader(); place > leader; place--) {
      long before = fields[place - 1].readBoth(batch, index);
      if (before <= body) {
        break;
      }
      fields[place].writeBoth(batch, index, before);
    }
    if (place != slot) {
      fields[place].writeBoth(batch, index, body);
    }
  }
}
