package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;

/**
 * One kind of puzzle, as the command reads, solves and shows it. Thread-safe.
 *
 * @param <B> a board
 * @param <M> a move
 */
interface Kind<B, M> {
  /** The longer side of a board in a picture. */
  double PIXELS = 200;

  B parse(String line);

  Outcome<Route<B, M>> solve(B board, Budget budget);

  default String name(M move) {
    return String.valueOf(move);
  }

  /** Returns the board as lines of text. */
  String text(B board);

  BoardCanvas draw(B board);

  /** Marks a move on the drawing of the board after it. */
  void mark(BoardCanvas canvas, B before, M move, B after);
}
