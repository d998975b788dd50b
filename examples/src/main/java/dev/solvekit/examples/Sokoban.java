package dev.solvekit.examples;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.Board;
import dev.solvekit.statespace.grid.Body;
import dev.solvekit.statespace.grid.Condition;
import dev.solvekit.statespace.grid.Draft;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Motion;
import dev.solvekit.statespace.grid.Move;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Sokoban, which the library does not ship: a keeper pushes boxes onto goals, in the fewest steps.
 */
public final class Sokoban {
  private static final CharGrid LEVEL = CharGrid.parse("""
      ########
      #...#.o#
      #.$....#
      #.#$#.o#
      #@.$..o#
      #...#..#
      ########""");

  private Sokoban() {}

  public static void main(String[] arguments) {
    Body keeper = Body.at(LEVEL.cellOf('@'));
    List<Body> boxes = LEVEL.cellsOf('$').stream().map(Body::at).toList();
    Board board = Board.of(LEVEL.where("#"));
    List<Cell> goals = LEVEL.cellsOf('o');

    GridPuzzle sokoban = GridPuzzle.on(board)
        .with(keeper)
        .withInterchangeable(boxes)
        .movedBy(Motion.named(List.of(Direction.values()), Sokoban::walk), List.of(keeper))
        .goal(Condition.allAt(boxes, goals));

    List<Cell> deadCorners =
        LEVEL.where(".@").cells().stream().filter(cell -> isCorner(board, cell)).toList();
    GridPuzzle pruned = sokoban.forbid(Condition.anyAt(boxes, deadCorners));

    Outcome<Route<Arrangement, Move>> outcome =
        pruned.shortest(Budget.timeout(Duration.ofMinutes(1)));
    List<Move> moves = outcome.orElseThrow().moves();
    System.out.println(moves.size() + " steps: " + letters(moves));
    System.out.println("nodes: " + outcome.work().nodes());
    System.out.println("nodes without pruning: " + sokoban.shortest().work().nodes());

    Move up = Move.named(keeper, Direction.UP);
    System.out.println(sokoban.play(moves));
    System.out.println(sokoban.play(List.of(moves.get(0), up, up)));
  }

  private static void walk(Draft at, Body keeper, Direction way) {
    int row = at.row(keeper) + way.offset().rows();
    int column = at.column(keeper) + way.offset().columns();
    if (at.isCovered(row, column)) {
      at.moveBy(at.bodyAt(row, column), way.offset());
    }
    at.moveTo(keeper, row, column);
  }

  private static boolean isCorner(Board board, Cell cell) {
    return !(board.canStep(cell, Direction.UP) && board.canStep(cell, Direction.DOWN))
        && !(board.canStep(cell, Direction.LEFT) && board.canStep(cell, Direction.RIGHT));
  }

  private static String letters(List<Move> moves) {
    return moves.stream()
        .map(move -> move.direction().orElseThrow().format())
        .collect(Collectors.joining());
  }
}
