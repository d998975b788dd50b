package dev.solvekit.cli.judge.problems;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.Turn;
import dev.solvekit.simulation.problems.StackingGame;
import dev.solvekit.simulation.problems.StackingGame.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;

/** {@code N K}, the colours of N x N squares, then {@code row column direction} for K pieces. */
final class StackingGameFraming implements Framing {
  private static final Quantity SIDE = Quantity.atLeast("the board's size", 1).judged(4, 12);
  private static final Quantity PIECES =
      Quantity.atLeast("the number of pieces", 0).judged(4, 10);
  private static final Quantity COLOUR = Quantity.between("a colour", 0, 2);
  private static final Quantity DIRECTION = Quantity.between("a direction", 1, 4);
  private static final List<Direction> DIRECTIONS =
      List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

  private record Setup(IntGrid board, List<Piece> pieces) {
    StackingGame game() {
      return StackingGame.of(board, pieces);
    }
  }

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int side = input.number(SIDE);
    input.checkGridSize(side, side);
    int pieceCount = input.number(PIECES);
    input.endRow();
    IntGrid board = input.grid(side, side, COLOUR);
    List<Piece> pieces = new ArrayList<>();
    Set<Cell> taken = new HashSet<>();
    while (pieces.size() < pieceCount) {
      int row = input.number(Quantity.between("a piece's row", 1, side));
      int column = input.number(Quantity.between("a piece's column", 1, side));
      Cell cell = Cell.of(row - 1, column - 1);
      input.promise(taken.add(cell), input.last(), "no two pieces may start on one square");
      pieces.add(new Piece(cell, DIRECTIONS.get(input.number(DIRECTION) - 1)));
      input.endRow();
    }
    input.expectEnd();
    return new StackingGameAnswer(StackingGame.of(board, pieces), request);
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    int side = SIDE.size(size, 6);
    Setup setup = RandomChoices.best(
        60,
        () -> draw(side, random),
        drawn -> drawn
            .game()
            .maxTurns(Request.JUDGES_MAX_TURNS)
            .solve()
            .solution()
            .map(Turn::number)
            .orElse(0L));
    return side + " " + setup.pieces().size() + "\n" + setup.board().format() + "\n"
        + Wording.join(setup.pieces(), "", StackingGameFraming::line);
  }

  private static Setup draw(int side, Random random) {
    IntGrid board = IntGrid.generate(
        side,
        side,
        (row, column) -> random.nextInt(8) == 0 ? StackingGame.BLUE : random.nextInt(2));
    List<Piece> pieces =
        RandomChoices.shuffledCells(side, random).subList(0, PIECES.draw(random)).stream()
            .map(cell -> new Piece(cell, DIRECTIONS.get(DIRECTION.draw(random) - 1)))
            .toList();
    return new Setup(board, pieces);
  }

  private static String line(Piece piece) {
    return (piece.cell().row() + 1) + " " + (piece.cell().column() + 1) + " "
        + (DIRECTIONS.indexOf(piece.direction()) + 1) + "\n";
  }
}
