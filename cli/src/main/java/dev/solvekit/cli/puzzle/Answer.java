package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import java.util.Optional;
import java.util.stream.Collectors;

/** A board, and the route that solves it unless it has none, in the command's three forms. */
record Answer<B, M>(Kind<B, M> kind, B start, Optional<Route<B, M>> solution) {
  private static final String NEVER = "never: no sequence of moves reaches the goal";

  /** Solves the board on a line. A search that is stopped throws. */
  static <B, M> Answer<B, M> to(Line line, Kind<B, M> kind, Budget budget) {
    B start = kind.read(line);
    Outcome<Route<B, M>> outcome = kind.solve(start, budget);
    boolean never = outcome instanceof Outcome.Impossible;
    return new Answer<>(kind, start, never ? Optional.empty() : Optional.of(outcome.orElseThrow()));
  }

  String line() {
    return solution
        .map(route -> route.moves().stream()
            .map(move -> " " + kind.name(move))
            .collect(Collectors.joining("", String.valueOf(route.length()), "")))
        .orElse("-1");
  }

  /** Returns the line, then each board under its caption, with a blank line after each. */
  String explanation() {
    StringBuilder text = new StringBuilder(line()).append('\n');
    for (int step = 0; step <= length(); step++) {
      text.append('\n')
          .append(caption(step))
          .append('\n')
          .append(kind.text(board(step)))
          .append('\n');
    }
    return solution.isPresent() ? text.toString() : text + "\n" + NEVER + "\n";
  }

  Picture picture() {
    Picture boards = Picture.panels(length() + 1, step -> {
      BoardCanvas canvas = kind.draw(board(step));
      if (step > 0) {
        kind.mark(canvas, board(step - 1), move(step), board(step));
      }
      return canvas.picture().captioned(caption(step));
    });
    return solution.isPresent() ? boards : boards.captioned(NEVER);
  }

  private int length() {
    return solution.map(Route::length).orElse(0);
  }

  private B board(int step) {
    return step == 0 ? start : solution.orElseThrow().states().get(step);
  }

  private M move(int step) {
    return solution.orElseThrow().moves().get(step - 1);
  }

  private String caption(int step) {
    return step == 0 ? "start" : "move " + step + ": " + kind.name(move(step));
  }
}
