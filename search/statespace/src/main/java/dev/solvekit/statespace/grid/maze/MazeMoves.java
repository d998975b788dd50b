package dev.solvekit.statespace.grid.maze;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.Arrays;
import java.util.List;

/** The moves of a maze's one body, numbered, and where the board allows them. Immutable. */
public final class MazeMoves {
  /** So that a set of moves fits a {@code long}. */
  private static final int MAX_LEAPS = Long.SIZE;

  /** The four ways, then the diagonals. */
  private static final LeapSquares[] EIGHT = {
    step(-1, 0),
    step(1, 0),
    step(0, -1),
    step(0, 1),
    step(-1, -1),
    step(-1, 1),
    step(1, -1),
    step(1, 1)
  };

  private static final LeapSquares[] FOUR = Arrays.copyOf(EIGHT, DirectionBits.COUNT);

  public final BoardCells board;
  final int[] deltas;
  private final LeapSquares[] moves;

  private MazeMoves(BoardCells board, LeapSquares[] moves) {
    this.board = board;
    this.moves = moves;
    deltas = new int[moves.length];
    for (int move = 0; move < deltas.length; move++) {
      deltas[move] = board.delta(offset(move));
    }
  }

  private static LeapSquares step(int rows, int columns) {
    return new LeapSquares(Offset.of(rows, columns), new Offset[0]);
  }

  public static MazeMoves walking(BoardCells board, boolean diagonals) {
    return new MazeMoves(board, diagonals ? EIGHT : FOUR);
  }

  public static MazeMoves leaping(BoardCells board, List<LeapSquares> leaps) {
    checkArgument(
        !leaps.isEmpty() && leaps.size() <= MAX_LEAPS,
        "there must be from 1 to %s leaps, not %s",
        MAX_LEAPS,
        leaps.size());
    return new MazeMoves(board, leaps.toArray(new LeapSquares[0]));
  }

  boolean areLeaps() {
    return moves != FOUR && moves != EIGHT;
  }

  boolean areOrthogonal() {
    return moves == FOUR;
  }

  Offset offset(int move) {
    return moves[move].landing;
  }

  boolean isDiagonal(int move) {
    return moves == EIGHT && move >= DirectionBits.COUNT;
  }

  /** Returns all ones if a move stays on the board from a cell, or else 0. */
  int fits(int row, int column, int move) {
    return moves[move].fits(board, row, column);
  }

  /** Returns whether a move can be made from a cell where it {@link #fits}. */
  boolean allows(int cell, int move) {
    if (areLeaps()) {
      return moves[move].isOpen(board, cell);
    }
    if (move < DirectionBits.COUNT) {
      return DirectionBits.has(board.cells[cell], move);
    }
    int vertical = offset(move).rows() < 0 ? DirectionBits.UP : DirectionBits.DOWN;
    int horizontal = offset(move).columns() < 0 ? DirectionBits.LEFT : DirectionBits.RIGHT;
    return canTurn(cell, vertical, horizontal) && canTurn(cell, horizontal, vertical);
  }

  private boolean canTurn(int cell, int first, int second) {
    return DirectionBits.has(board.cells[cell], first)
        && DirectionBits.has(board.cells[cell + deltas[first]], second);
  }
}
