package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.problems.Tilt;
import java.util.stream.IntStream;

final class TiltKind implements SurveyedKind<Tilt, Direction> {
  @Override
  public Tilt parse(String line) {
    return Tilt.parse(line);
  }

  @Override
  public Outcome<Route<Tilt, Direction>> solve(Tilt board, Budget budget) {
    return board.solve(budget);
  }

  @Override
  public String name(Direction move) {
    return move.format();
  }

  @Override
  public GridPuzzle puzzle(Tilt board) {
    return board.puzzle();
  }

  @Override
  public Tilt boardOf(Tilt board, Arrangement now) {
    return board.boardOf(now);
  }

  @Override
  public String text(Tilt board) {
    return board.grid().format();
  }

  @Override
  public BoardCanvas draw(Tilt board) {
    CharGrid grid = board.grid();
    BoardCanvas canvas = new BoardCanvas(
        grid.rows(),
        grid.columns(),
        PIXELS,
        at -> grid.get(at) == '#' ? Colour.WALL : Colour.PAPER);
    grid.cellsOf('O').forEach(hole -> canvas.disc(hole, Colour.INK, "O"));
    grid.cellsOf('G').forEach(piece -> canvas.disc(piece, Colour.GREEN, "G"));
    grid.cellsOf('B').forEach(piece -> canvas.disc(piece, Colour.BLUE, "B"));
    return canvas;
  }

  /** Draws the side of the board that is lowered. */
  @Override
  public void mark(BoardCanvas canvas, Tilt before, Direction move, Tilt after) {
    CharGrid grid = after.grid();
    IntStream.range(0, grid.cellCount())
        .mapToObj(grid::cellAt)
        .filter(cell -> !grid.contains(cell.plus(move)))
        .forEach(cell -> canvas.edge(cell, move, 5));
  }
}
