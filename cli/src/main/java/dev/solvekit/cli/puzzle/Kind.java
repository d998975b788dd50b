package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One kind of puzzle, as the command reads, solves and shows it. Thread-safe.
 *
 * @param <B> a board
 * @param <M> a move
 */
interface Kind<B, M> {
  /** The longer side of a board in a picture. */
  double PIXELS = 200;

  /** A board of letters between numbers, as in a row of a database or of a numbered list. */
  Pattern BOARD_AMONG_NUMBERS =
      Pattern.compile("\\s*(?:\\d+[.:)]?[\\s,;]+){0,4}([^\\s,;\\d]+)(?:[\\s,;]+\\d+){0,4}\\s*");

  B parse(String line);

  /**
   * Returns the form of a line that has other fields beside the board, which is its first group.
   */
  default Pattern row() {
    return BOARD_AMONG_NUMBERS;
  }

  default B read(Line line) {
    Matcher row = row().matcher(line.text());
    return row.matches()
        ? line.parse(row.start(1), row.end(1), this::parse)
        : line.parse(this::parse);
  }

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
