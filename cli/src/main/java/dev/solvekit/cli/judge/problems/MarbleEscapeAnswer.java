package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.problems.MarbleEscape;
import dev.solvekit.statespace.problems.MarbleEscape.Roll;
import java.util.List;
import java.util.Optional;

/** The fewest tilts, explained by the board after each. */
final class MarbleEscapeAnswer implements Answer {
  private final MarbleEscape level;
  private final int maxMoves;
  private final Optional<List<Roll>> win;

  /** How the search ends if it goes on past the cap. */
  private final Outcome<List<Roll>> fate;

  MarbleEscapeAnswer(MarbleEscape level, Request request) {
    this.level = level;
    this.maxMoves = request.maxMoves();
    Outcome<List<Roll>> capped = level.maxMoves(maxMoves).solve(request.budget());
    this.win = Capped.solution(capped);
    this.fate =
        request.wantsDetail() && Capped.isPastCap(capped) ? level.solve(request.budget()) : capped;
  }

  @Override
  public List<List<String>> cases() {
    return Answer.oneLine(win.map(List::size).orElse(-1));
  }

  @Override
  public void explain(Output out) {
    out.println(verdict());
    List<Roll> rolls = rolls();
    for (int tilts = 0; !rolls.isEmpty() && tilts <= rolls.size(); tilts++) {
      Optional<Cell> red = redAfter(tilts);
      Cell blue = blueAfter(tilts);
      out.println("\n" + title(tilts));
      out.print(Wording.table(
          level.walls().rows(), level.walls().columns(), "", cell -> symbolAt(cell, red, blue)));
    }
  }

  @Override
  public Picture picture() {
    return Picture.panels(rolls().size() + 1, tilts -> draw(tilts).captioned(title(tilts)))
        .captioned(summary());
  }

  private List<Roll> rolls() {
    return fate.solution().orElse(List.of());
  }

  private String verdict() {
    return summary()
        + (rolls().isEmpty()
            ? "."
            : ": " + Wording.join(rolls(), ", ", roll -> Wording.lowerCase(roll.direction()))
                + ".");
  }

  private String summary() {
    return fate.fold(
        rolls -> win.isPresent()
            ? "Red escapes in " + Wording.count(rolls.size(), "tilt")
            : "Red needs " + Wording.count(rolls.size(), "tilt") + ", more than the " + maxMoves
                + " allowed",
        () -> "Red never escapes alone, however the board is tilted",
        stopped ->
            "Red needs more than " + Wording.count(maxMoves, "tilt") + ", if it can escape at all");
  }

  private String title(int tilts) {
    return tilts == 0
        ? "start"
        : tilts + ": " + Wording.lowerCase(rolls().get(tilts - 1).direction())
            + (redAfter(tilts).isEmpty() ? ", and red drops" : "");
  }

  private Optional<Cell> redAfter(int tilts) {
    return tilts == 0 ? Optional.of(level.red()) : rolls().get(tilts - 1).red();
  }

  private Cell blueAfter(int tilts) {
    return tilts == 0 ? level.blue() : rolls().get(tilts - 1).blue();
  }

  private char symbolAt(Cell cell, Optional<Cell> red, Cell blue) {
    if (red.filter(cell::equals).isPresent()) {
      return 'R';
    }
    if (cell.equals(blue)) {
      return 'B';
    }
    if (cell.equals(level.hole())) {
      return 'O';
    }
    return level.walls().get(cell) ? '#' : '.';
  }

  private Picture draw(int tilts) {
    BitGrid walls = level.walls();
    double pixels = Math.min(520, 24.0 * Math.max(walls.rows(), walls.columns()));
    BoardCanvas board = new BoardCanvas(
        walls.rows(),
        walls.columns(),
        pixels,
        cell -> walls.get(cell) ? Colour.WALL : Colour.PAPER);
    if (tilts > 0) {
      trail(board, blueAfter(tilts - 1), blueAfter(tilts), Colour.BLUE);
      trail(
          board,
          redAfter(tilts - 1).orElseThrow(),
          redAfter(tilts).orElse(level.hole()),
          Colour.RED);
    }
    board.disc(level.hole(), Colour.INK, "O");
    redAfter(tilts).ifPresent(red -> board.disc(red, Colour.RED, "R"));
    board.disc(blueAfter(tilts), Colour.BLUE, "B");
    return board.picture();
  }

  private static void trail(BoardCanvas board, Cell from, Cell to, Colour colour) {
    if (!from.equals(to)) {
      board.arrow(List.of(from, to), colour);
    }
  }
}
