package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import java.util.List;
import java.util.function.Predicate;

/** The drawing that Rush Hour and Klotski share: blocks with letters, of which A must get out. */
final class LetteredBoards {
  private LetteredBoards() {}

  static BoardCanvas draw(CharGrid grid, char wall, Predicate<Cell> isExit) {
    BoardCanvas canvas = new BoardCanvas(
        grid.rows(),
        grid.columns(),
        Kind.PIXELS,
        at -> grid.get(at) == wall ? Colour.WALL : isExit.test(at) ? Colour.YELLOW : Colour.PAPER);
    for (char letter = 'A'; letter <= 'Z'; letter++) {
      List<Cell> cells = grid.cellsOf(letter);
      if (!cells.isEmpty()) {
        canvas.block(
            cells, letter == 'A' ? Colour.RED : Colour.tint(letter), String.valueOf(letter));
      }
    }
    return canvas;
  }

  /** Returns the cell of a block whose way a picture shows. */
  static Cell tail(CharGrid grid, char letter) {
    List<Cell> cells = grid.cellsOf(letter);
    return cells.get(cells.size() - 1);
  }
}
