package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.problems.Klotski;
import java.util.ArrayList;
import java.util.List;

/** Klotski, counted in moves or, if {@code inSteps}, in steps. */
record KlotskiKind(boolean inSteps) implements SurveyedKind<Klotski, Klotski.Shift> {
  @Override
  public Klotski parse(String line) {
    return Klotski.parse(line);
  }

  @Override
  public Outcome<Route<Klotski, Klotski.Shift>> solve(Klotski board, Budget budget) {
    return inSteps ? board.solveInSteps(budget) : board.solve(budget);
  }

  @Override
  public GridPuzzle puzzle(Klotski board) {
    return inSteps ? board.puzzleInSteps() : board.puzzle();
  }

  @Override
  public Klotski boardOf(Klotski board, Arrangement now) {
    return board.boardOf(now);
  }

  @Override
  public String text(Klotski board) {
    return board.grid().format();
  }

  @Override
  public BoardCanvas draw(Klotski board) {
    return LetteredBoards.draw(board.grid(), '#', cell -> false);
  }

  @Override
  public void mark(BoardCanvas canvas, Klotski before, Klotski.Shift move, Klotski after) {
    List<Cell> way = new ArrayList<>(List.of(LetteredBoards.tail(before.grid(), move.block())));
    move.steps().forEach(step -> way.add(way.get(way.size() - 1).plus(step)));
    canvas.steps(way, Colour.INK);
  }
}
