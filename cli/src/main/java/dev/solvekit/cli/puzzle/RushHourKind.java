package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.problems.RushHour;
import java.util.stream.Stream;

final class RushHourKind implements SurveyedKind<RushHour, RushHour.Slide> {
  private static final double FRAME_PIXELS = 4;

  @Override
  public RushHour parse(String line) {
    return RushHour.parse(line);
  }

  @Override
  public Outcome<Route<RushHour, RushHour.Slide>> solve(RushHour board, Budget budget) {
    return board.solve(budget);
  }

  @Override
  public GridPuzzle puzzle(RushHour board) {
    return board.puzzle();
  }

  @Override
  public RushHour boardOf(RushHour board, Arrangement now) {
    return board.boardOf(now);
  }

  @Override
  public String text(RushHour board) {
    return board.grid().format().replace('o', '.');
  }

  /** The exit is the gap in the frame, at the end of the red car's row. */
  @Override
  public BoardCanvas draw(RushHour board) {
    CharGrid grid = board.grid();
    Cell exit = Cell.of(LetteredBoards.tail(grid, 'A').row(), grid.columns() - 1);
    BoardCanvas canvas = LetteredBoards.draw(grid, 'x', exit::equals);
    if (grid.get(exit) == 'o') {
      canvas.label(exit, "exit", Colour.INK);
    }
    for (int index = 0; index < grid.cellCount(); index++) {
      Cell cell = grid.cellAt(index);
      for (Direction side : Direction.values()) {
        if (!grid.contains(cell.plus(side)) && !(cell.equals(exit) && side == Direction.RIGHT)) {
          canvas.edge(cell, side, FRAME_PIXELS);
        }
      }
    }
    return canvas;
  }

  @Override
  public void mark(BoardCanvas canvas, RushHour before, RushHour.Slide move, RushHour after) {
    Cell from = LetteredBoards.tail(before.grid(), move.vehicle());
    Cell to = LetteredBoards.tail(after.grid(), move.vehicle());
    int steps = Math.abs(move.distance());
    Offset step = Offset.of(to.minus(from).rows() / steps, to.minus(from).columns() / steps);
    canvas.steps(Stream.iterate(from, at -> at.plus(step)).limit(steps + 1L).toList(), Colour.INK);
  }
}
