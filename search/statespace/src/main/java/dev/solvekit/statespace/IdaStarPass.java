package dev.solvekit.statespace;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;

/** One pass of a {@link IdaStar} search, in a class that {@link LoopCopies} can copy. */
final class IdaStarPass implements IdaStar.Pass {
  @Override
  public boolean run(IdaStar search, InPlacePuzzle puzzle, MoveList moves, Meter meter) {
    int maxMoves = search.maxMoves();
    search.isNew();
    meter.tick();
    puzzle.listMoves(moves);
    while (moves.height() > 0) {
      while (moves.isTopMade()) {
        puzzle.undo(moves.unmake());
        if (moves.height() == 0) {
          return false;
        }
      }
      if (moves.depth() == maxMoves) {
        search.skipForCap();
        continue;
      }
      puzzle.apply(moves.make());
      if (search.isNew()) {
        if (moves.lastEstimate() == 0 && puzzle.isSolved()) {
          return true;
        }
        meter.tick();
        puzzle.listMoves(moves);
      }
    }
    return false;
  }
}
