package dev.solvekit.cli.puzzle;

import dev.solvekit.cli.picture.BoardCanvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.problems.RicochetRobots;
import dev.solvekit.statespace.problems.RicochetRobots.Slide;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class RicochetKind implements Kind<RicochetRobots, Slide> {
  /** One or two fields, such as a name and the moves, and then the position. */
  private static final Pattern NAMED =
      Pattern.compile("\\s*(?:\\S{1,64}\\s+){1,2}(\\p{XDigit}{256}\\s.*)");

  @Override
  public RicochetRobots parse(String line) {
    return RicochetRobots.parse(line);
  }

  @Override
  public Pattern row() {
    return NAMED;
  }

  @Override
  public Outcome<Route<RicochetRobots, Slide>> solve(RicochetRobots position, Budget budget) {
    return position.solve(budget);
  }

  /** A cell is its symbol, {@code _} for a wall below it, and {@code |} for one to its right. */
  @Override
  public String text(RicochetRobots position) {
    Board board = position.board();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < board.columns(); column++) {
        Cell cell = Cell.of(row, column);
        line.append(symbol(position, cell))
            .append(board.hasFence(cell, Direction.DOWN) ? '_' : ' ')
            .append(board.hasFence(cell, Direction.RIGHT) ? '|' : ' ');
      }
      lines.add(line.toString().stripTrailing());
    }
    return String.join("\n", lines);
  }

  private static String symbol(RicochetRobots position, Cell cell) {
    if (position.robots().contains(cell)) {
      return String.valueOf(position.robots().indexOf(cell));
    }
    return cell.equals(position.target()) ? "*" : ".";
  }

  @Override
  public BoardCanvas draw(RicochetRobots position) {
    Board board = position.board();
    BoardCanvas canvas = new BoardCanvas(
        board.rows(),
        board.columns(),
        256,
        at -> at.equals(position.target()) ? Colour.YELLOW : Colour.PAPER);
    canvas.label(position.target(), "X", Colour.INK);
    for (int index = 0; index < board.rows() * board.columns(); index++) {
      Cell cell = Cell.of(index / board.columns(), index % board.columns());
      Stream.of(Direction.DOWN, Direction.RIGHT)
          .filter(side -> board.hasFence(cell, side))
          .forEach(side -> canvas.edge(cell, side, 2.5));
    }
    for (int robot = 0; robot < position.robots().size(); robot++) {
      Colour colour = robot == 0 ? Colour.RED : Colour.tint(robot);
      canvas.disc(position.robots().get(robot), colour, String.valueOf(robot));
    }
    return canvas;
  }

  /** The arrow stops short of the robot, to leave its number clear. */
  @Override
  public void mark(BoardCanvas canvas, RicochetRobots before, Slide move, RicochetRobots after) {
    Cell from = before.robots().get(move.robot());
    Cell to = after.robots().get(move.robot());
    Cell behind = to.plus(move.direction().opposite());
    canvas.arrow(List.of(from, behind.equals(from) ? to : behind), Colour.BLUE);
  }
}
