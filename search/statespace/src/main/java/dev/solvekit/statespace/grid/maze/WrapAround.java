package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.Offset;
import dev.solvekit.statespace.dense.Graph;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;

/** The moves that cross the edge of a board that is a torus. Immutable. */
final class WrapAround implements StepPass {
  /** Adds the moves that {@link MazeMoves#list} left out as they do not fit. */
  @Override
  public void run(MoveBatch batch, MazeRules rules) {
    MazeMoves moves = rules.moves;
    for (int source = 0; source < batch.stateCount; source++) {
      int id = batch.states[source];
      int cell = moves.cellCount.remainder(id);
      int row = moves.columns.quotient(cell);
      int column = cell - row * moves.columns.value;
      for (int move = 0; move < moves.leaps.length; move++) {
        if (moves.fits(row, column, move) == 0 && isOpen(moves, cell, move)) {
          batch.add(source, id - cell + plus(moves.board, cell, moves.offset(move)), move);
        }
      }
    }
  }

  private static boolean isOpen(MazeMoves moves, int cell, int move) {
    BoardCells board = moves.board;
    Offset offset = moves.offset(move);
    if (board.isHole(cell) || board.isWall(plus(board, cell, offset))) {
      return false;
    }
    for (Offset pass : moves.leaps[move].passes) {
      if (board.isWall(plus(board, cell, pass)) || board.isHole(plus(board, cell, pass))) {
        return false;
      }
    }
    if (!moves.isDiagonal(move)) {
      return true;
    }
    int vertical = offset.rows() < 0 ? DirectionBits.UP : DirectionBits.DOWN;
    int horizontal = offset.columns() < 0 ? DirectionBits.LEFT : DirectionBits.RIGHT;
    int open = turn(moves, cell, vertical, horizontal) + turn(moves, cell, horizontal, vertical);
    return open >= moves.waysRound;
  }

  /** Returns 1 if one straight step and then another can be made, or else 0. */
  private static int turn(MazeMoves moves, int cell, int first, int second) {
    int corner = step(moves, cell, first);
    return corner != Graph.NONE && step(moves, corner, second) != Graph.NONE ? 1 : 0;
  }

  private static int step(MazeMoves moves, int cell, int way) {
    boolean fits =
        moves.fits(moves.columns.quotient(cell), moves.columns.remainder(cell), way) != 0;
    boolean isOpen =
        fits ? DirectionBits.has(moves.board.cells[cell], way) : isOpen(moves, cell, way);
    return isOpen ? plus(moves.board, cell, moves.offset(way)) : Graph.NONE;
  }

  private static int plus(BoardCells board, int cell, Offset offset) {
    int row = Math.floorMod(cell / board.columns() + offset.rows(), board.rows());
    return row * board.columns()
        + Math.floorMod(cell % board.columns() + offset.columns(), board.columns());
  }
}
