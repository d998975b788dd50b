package dev.solvekit.statespace;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.core.internal.Meter;

/** The loop of an {@link IdaStar} pass, in a class that {@link LoopCopies} can copy. */
final class IdaStarPass implements IdaStar.Pass {
  @Override
  public boolean resume(IdaStar search, InPlacePuzzle puzzle, MoveList moves, Meter meter) {
    int maxMoves = search.maxMoves();
    boolean avoidsRepeats = search.avoidsRepeats();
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
      if (!avoidsRepeats || search.isNew()) {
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
