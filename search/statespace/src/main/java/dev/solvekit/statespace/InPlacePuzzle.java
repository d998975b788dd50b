package dev.solvekit.statespace;

/**
 * A puzzle that is changed in place, for {@link IterativeDeepening}. A move is any {@code int} that
 * tells the puzzle what to do, and enough to undo it.
 */
public interface InPlacePuzzle {
  /**
   * Adds the moves that can be made now, each with the estimate after it. The puzzle may apply and
   * undo a move to find that out. Leaving out the move that would undo the last saves most of the
   * work.
   */
  void listMoves(MoveList moves);

  /** Makes a move that was listed. */
  void apply(int move);

  /** Takes back the last move that was made. */
  void undo(int move);

  /** Returns whether the puzzle is solved. Asked at the start, and where the estimate is 0. */
  boolean isSolved();
}
