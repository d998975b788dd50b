package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Offset;
import java.util.List;

/** The moves of a {@link Maze}'s one body, numbered, and where the board allows them. Immutable. */
final class Steps {
  /** So that a move fits a byte. */
  private static final int MAX_LEAPS = Byte.MAX_VALUE;

  /** The first four are the ways. */
  private static final List<Offset> WALKING = List.of(
      Offset.of(-1, 0),
      Offset.of(1, 0),
      Offset.of(0, -1),
      Offset.of(0, 1),
      Offset.of(-1, -1),
      Offset.of(-1, 1),
      Offset.of(1, -1),
      Offset.of(1, 1));

  final Board board;
  final int[] deltas;
  private final Offset[] offsets;
  private final List<Leap> leaps;

  private Steps(Board board, Offset[] offsets, List<Leap> leaps) {
    this.board = board;
    this.offsets = offsets;
    this.leaps = leaps;
    deltas = new int[offsets.length];
    for (int move = 0; move < deltas.length; move++) {
      deltas[move] = board.delta(offsets[move]);
    }
  }

  static Steps walking(Board board, boolean diagonals) {
    Offset[] offsets = new Offset[diagonals ? WALKING.size() : Ways.COUNT];
    for (int move = 0; move < offsets.length; move++) {
      offsets[move] = WALKING.get(move);
    }
    return new Steps(board, offsets, List.of());
  }

  static Steps leaping(Board board, List<Leap> leaps) {
    checkArgument(
        !leaps.isEmpty() && leaps.size() <= MAX_LEAPS,
        "there must be from 1 to %s leaps, not %s",
        MAX_LEAPS,
        leaps.size());
    Offset[] offsets = new Offset[leaps.size()];
    for (int move = 0; move < offsets.length; move++) {
      offsets[move] = leaps.get(move).landing();
    }
    return new Steps(board, offsets, leaps);
  }

  boolean areLeaps() {
    return !leaps.isEmpty();
  }

  boolean areOrthogonal() {
    return !areLeaps() && deltas.length == Ways.COUNT;
  }

  Offset offset(int move) {
    return offsets[move];
  }

  boolean isDiagonal(int move) {
    return !areLeaps() && move >= Ways.COUNT;
  }

  /** Returns whether a move can be made from {@code cell}. */
  boolean allows(int cell, int move) {
    if (areLeaps()) {
      return (board.cells[cell] & Board.HOLE) == 0
          && leaps.get(move).isOpen(board, cell / board.columns(), cell % board.columns());
    }
    if (move < Ways.COUNT) {
      return Ways.has(board.cells[cell], move);
    }
    int vertical = offsets[move].rows() < 0 ? Ways.UP : Ways.DOWN;
    int horizontal = offsets[move].columns() < 0 ? Ways.LEFT : Ways.RIGHT;
    return canTurn(cell, vertical, horizontal) && canTurn(cell, horizontal, vertical);
  }

  private boolean canTurn(int cell, int first, int second) {
    return Ways.has(board.cells[cell], first)
        && Ways.has(board.cells[cell + deltas[first]], second);
  }
}
