package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Offset;
import java.util.Arrays;
import java.util.List;

/** The moves of a {@link Maze}'s one body, numbered, and where the board allows them. Immutable. */
final class Steps {
  /** So that a set of moves fits a {@code long}. */
  private static final int MAX_LEAPS = Long.SIZE;

  /** The four ways, then the diagonals. */
  private static final Leap[] EIGHT = {
    step(-1, 0),
    step(1, 0),
    step(0, -1),
    step(0, 1),
    step(-1, -1),
    step(-1, 1),
    step(1, -1),
    step(1, 1)
  };

  private static final Leap[] FOUR = Arrays.copyOf(EIGHT, Ways.COUNT);

  final Board board;
  final int[] deltas;
  private final Leap[] moves;

  private Steps(Board board, Leap[] moves) {
    this.board = board;
    this.moves = moves;
    deltas = new int[moves.length];
    for (int move = 0; move < deltas.length; move++) {
      deltas[move] = board.delta(offset(move));
    }
  }

  private static Leap step(int rows, int columns) {
    return Leap.to(Offset.of(rows, columns));
  }

  static Steps walking(Board board, boolean diagonals) {
    return new Steps(board, diagonals ? EIGHT : FOUR);
  }

  static Steps leaping(Board board, List<Leap> leaps) {
    checkArgument(
        !leaps.isEmpty() && leaps.size() <= MAX_LEAPS,
        "there must be from 1 to %s leaps, not %s",
        MAX_LEAPS,
        leaps.size());
    return new Steps(board, leaps.toArray(new Leap[0]));
  }

  boolean areLeaps() {
    return moves != FOUR && moves != EIGHT;
  }

  boolean areOrthogonal() {
    return moves == FOUR;
  }

  Offset offset(int move) {
    return moves[move].landing();
  }

  boolean isDiagonal(int move) {
    return moves == EIGHT && move >= Ways.COUNT;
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
    if (move < Ways.COUNT) {
      return Ways.has(board.cells[cell], move);
    }
    int vertical = offset(move).rows() < 0 ? Ways.UP : Ways.DOWN;
    int horizontal = offset(move).columns() < 0 ? Ways.LEFT : Ways.RIGHT;
    return canTurn(cell, vertical, horizontal) && canTurn(cell, horizontal, vertical);
  }

  private boolean canTurn(int cell, int first, int second) {
    return Ways.has(board.cells[cell], first)
        && Ways.has(board.cells[cell + deltas[first]], second);
  }
}
