package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Move;

/**
 * A kind of puzzle whose positions are few enough to list.
 *
 * @param <B> a board, whose {@code toString} is its line
 * @param <M> a move
 */
interface SurveyedKind<B, M> extends Kind<B, M> {
  GridPuzzle puzzle(B board);

  B boardOf(B board, Arrangement now);

  /**
   * Returns {@code POSITIONS DEAD HARDEST BOARD}. If all positions are dead, the board is the one
   * given.
   */
  default String survey(Line line, Budget budget) {
    B board = read(line);
    Survey<Arrangement, Move> survey = puzzle(board).survey(budget).orElseThrow();
    int moves = survey.positionsPerDepth().size() - 1;
    B hardest = survey.hardest().map(now -> boardOf(board, now)).orElse(board);
    return survey.positions() + " " + survey.deadEnds() + " " + moves + " " + hardest;
  }
}
