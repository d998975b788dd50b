package dev.solvekit.statespace.grid.maze;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.statespace.grid.board.DirectionBits.DOWN;
import static dev.solvekit.statespace.grid.board.DirectionBits.LEFT;
import static dev.solvekit.statespace.grid.board.DirectionBits.RIGHT;
import static dev.solvekit.statespace.grid.board.DirectionBits.UP;

import dev.solvekit.core.Offset;
import dev.solvekit.statespace.dense.Divisor;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.PackedMove;
import dev.solvekit.statespace.grid.board.BoardCells;
import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.Arrays;

/**
 * The steps or the leaps of a maze, numbered, and where the board allows them without crossing its
 * edge. It also takes ids apart: an id is {@code layer * cells + row * columns + column}.
 * Immutable.
 */
public final class MazeMoves {
  /** So that a set of moves fits a {@code long}. */
  private static final int MAX_LEAPS = Long.SIZE;

  /** The four directions in their own order, then the diagonals. */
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
  public final Divisor cellCount;
  public final Divisor columns;

  /** What each move adds to an id. */
  final int[] deltas;

  final LeapSquares[] leaps;

  /** How many of a diagonal step's two ways round must be open. */
  final int waysRound;

  private MazeMoves(
      BoardCells board, Divisor cellCount, Divisor columns, LeapSquares[] leaps, int waysRound) {
    this.board = board;
    this.cellCount = cellCount;
    this.columns = columns;
    this.leaps = leaps;
    this.waysRound = waysRound;
    deltas = new int[leaps.length];
    for (int move = 0; move < deltas.length; move++) {
      deltas[move] = board.delta(offset(move));
    }
  }

  private static LeapSquares step(int rows, int columns) {
    return new LeapSquares(Offset.of(rows, columns), new Offset[0]);
  }

  public static MazeMoves orthogonal(BoardCells board) {
    return new MazeMoves(
        board, new Divisor(board.cells.length), new Divisor(board.columns()), FOUR, 0);
  }

  /** Returns the eight steps, of which a diagonal one needs so many open ways round. */
  public MazeMoves diagonals(int openWaysRound) {
    return new MazeMoves(board, cellCount, columns, EIGHT, openWaysRound);
  }

  public MazeMoves leaps(LeapSquares[] squares) {
    checkArgument(
        squares.length >= 1 && squares.length <= MAX_LEAPS,
        "there must be from 1 to %s leaps, not %s",
        MAX_LEAPS,
        squares.length);
    return new MazeMoves(board, cellCount, columns, squares, 0);
  }

  /** Returns the label of waiting, which follows those of the steps. */
  public int waitLabel() {
    return leaps.length;
  }

  public int portalLabel() {
    return leaps.length + 1;
  }

  public Offset offset(int move) {
    return leaps[move].landing;
  }

  boolean areLeaps() {
    return leaps != FOUR && leaps != EIGHT;
  }

  boolean areOrthogonal() {
    return leaps == FOUR;
  }

  /** Returns whether {@code label} is that of a step up, down, left or right. */
  public boolean isStraight(int label) {
    return label < DirectionBits.COUNT && !areLeaps();
  }

  boolean isDiagonal(int label) {
    return (diagonalLabels() >>> label & 1) != 0;
  }

  /** Returns a bit for the label of each diagonal step. */
  long diagonalLabels() {
    return leaps == EIGHT ? 0xF0 : 0;
  }

  /** Returns all ones if a move stays on the board from a cell, or else 0. */
  int fits(int row, int column, int move) {
    return leaps[move].fits(board, row, column);
  }

  /**
   * Adds the moves of a batch's states, each to an id in its own layer and with its label. Walls
   * cannot be predicted, so there is no branch on them: each move is written, and the next one
   * overwrites it unless it is allowed.
   */
  void list(MoveBatch batch) {
    batch.ensure((long) batch.stateCount * leaps.length);
    if (areOrthogonal()) {
      listOrthogonal(batch);
      return;
    }
    int size = 0;
    for (int source = 0; source < batch.stateCount; source++) {
      int id = batch.states[source];
      long stay = PackedMove.of(source, id, 0);
      long allowed = allowedFrom(cellCount.remainder(id));
      for (int move = 0; move < deltas.length; move++) {
        batch.moves[size] = stay + PackedMove.step(deltas[move], move);
        size += (int) (allowed >>> move) & 1;
      }
    }
    batch.size = size;
  }

  private void listOrthogonal(MoveBatch batch) {
    long[] moves = batch.moves;
    int size = 0;
    for (int source = 0, end = batch.stateCount; source < end; source++) {
      int id = batch.states[source];
      long stay = PackedMove.of(source, id, 0);
      int exits = board.cells[cellCount.remainder(id)];
      moves[size] = stay + PackedMove.step(-columns.value, UP);
      size += (exits >> UP) & 1;
      moves[size] = stay + PackedMove.step(columns.value, DOWN);
      size += (exits >> DOWN) & 1;
      moves[size] = stay + PackedMove.step(-1, LEFT);
      size += (exits >> LEFT) & 1;
      moves[size] = stay + PackedMove.step(1, RIGHT);
      size += (exits >> RIGHT) & 1;
    }
    batch.size = size;
  }

  boolean allows(int cell, int move) {
    return areLeaps()
        ? fits(columns.quotient(cell), columns.remainder(cell), move) != 0
            && leaps[move].isOpen(board, cell)
        : (allowedFrom(cell) >>> move & 1) != 0;
  }

  /** Returns a bit for each move that can be made from {@code cell}. */
  long allowedFrom(int cell) {
    int exits = board.cells[cell] & DirectionBits.ALL;
    if (areOrthogonal()) {
      return exits;
    }
    if (waysRound > 0) {
      return exits
          | (corner(cell, UP, LEFT) << 4)
          | (corner(cell, UP, RIGHT) << 5)
          | (corner(cell, DOWN, LEFT) << 6)
          | (corner(cell, DOWN, RIGHT) << 7);
    }
    int row = columns.quotient(cell);
    int column = cell - row * columns.value;
    long allowed = areLeaps() ? 0 : exits;
    for (int move = areLeaps() ? 0 : DirectionBits.COUNT; move < leaps.length; move++) {
      if (fits(row, column, move) != 0) {
        allowed |= (leaps[move].isOpen(board, cell) ? 1L : 0) << move;
      }
    }
    return allowed;
  }

  /** Returns 1 if enough ways round a corner are open, or else 0. */
  private int corner(int cell, int vertical, int horizontal) {
    int open = turn(cell, vertical, horizontal) + turn(cell, horizontal, vertical);
    return (waysRound - 1 - open) >>> 31;
  }

  /** Returns 1 if one step and then another can be made, or else 0. */
  private int turn(int cell, int first, int second) {
    int canLeave = (board.cells[cell] >> first) & 1;
    return canLeave & (board.cells[cell + (deltas[first] & -canLeave)] >> second);
  }
}
