package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import java.util.function.Function;

/**
 * A grid puzzle as a state space. A key has each set of interchangeable bodies sorted by anchor.
 */
public final class PuzzleRules implements Rules {
  private final CompiledPuzzle puzzle;
  private final Function<Occupancy, UserMoves> userMoves;
  private final Goal forbidden;
  private final boolean hasKeys;

  public PuzzleRules(
      CompiledPuzzle puzzle, Function<Occupancy, UserMoves> userMoves, Goal forbidden) {
    this.userMoves = userMoves;
    this.puzzle = puzzle;
    this.forbidden = forbidden;
    boolean anyFollower = false;
    for (int slot = 0; slot < puzzle.slots; slot++) {
      anyFollower |= puzzle.leaders[slot] != slot;
    }
    hasKeys = anyFollower;
  }

  @Override
  public int width() {
    return puzzle.packing.width;
  }

  @Override
  public void addStarts(StateBatch out) {
    int[] anchors = new int[puzzle.slots];
    for (int slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = puzzle.start(slot);
    }
    puzzle.packing.add(anchors, /* label= */ 0, /* cost= */ 0, out);
  }

  @Override
  public Expander open(StateBatch out, Memory memory) {
    Expander moves = allMoves(out, memory);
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
      return new MoveTable(puzzle, out);
    }
    Occupancy occupancy = new Occupancy(puzzle, out, memory);
    SoloMoves mover = new SoloMoves(occupancy, userMoves.apply(occupancy), memory);
    TiltMoves tilter = new TiltMoves(occupancy);
    return (states, index) -> {
      occupancy.read(states, index);
      tilter.offerTilts();
      offerLoneMoves(occupancy, mover);
    };
  }

  private void offerLoneMoves(Occupancy occupancy, SoloMoves mover) {
    occupancy.placeAll(occupancy.anchors);
    for (int slot = 0; slot < occupancy.anchors.length; slot++) {
      if (occupancy.anchors[slot] != puzzle.sunk) {
        mover.offerMoves(slot);
      }
    }
    occupancy.liftAll(occupancy.anchors);
  }

  @Override
  public boolean hasKeys() {
    return hasKeys;
  }

  /** An insertion sort, as a move leaves the bodies of a key nearly in order. */
  @Override
  public void toKeys(StateBatch batch) {
    for (int index = 0; hasKeys && index < batch.size(); index++) {
      for (int slot = 1; slot < puzzle.leaders.length; slot++) {
        if (puzzle.leaders[slot] != slot) {
          insert(batch, index, slot);
        }
      }
    }
  }

  private void insert(StateBatch batch, int index, int slot) {
    int anchor = anchor(batch, index, slot);
    int place = slot;
    for (; place > puzzle.leaders[slot] && anchor(batch, index, place - 1) > anchor; place--) {
      puzzle.packing.write(batch, index, place, anchor(batch, index, place - 1));
    }
    if (place != slot) {
      puzzle.packing.write(batch, index, place, anchor);
    }
  }

  private int anchor(States states, int index, int slot) {
    return puzzle.packing.fields[slot].read(states, index);
  }
}
