package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.problems.RushHour;
import java.util.stream.Stream;

final class RushHourKind implements Kind<RushHour, RushHour.Slide> {
  @Override
  public RushHour parse(String line) {
    return RushHour.parse(line);
  }

  @Override
  public Outcome<Route<RushHour, RushHour.Slide>> solve(RushHour board, Budget budget) {
    return board.solve(budget);
  }

  @Override
  public String text(RushHour board) {
    return board.grid().format().replace('o', '.');
  }

  @Override
  public BoardCanvas draw(RushHour board) {
    return LetteredBoards.draw(board.grid(), 'x');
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
