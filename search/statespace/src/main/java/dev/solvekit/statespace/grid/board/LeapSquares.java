package dev.solvekit.statespace.grid.board;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.solvekit.core.Offset;
import java.util.IntSummaryStatistics;

/** The squares that a leap passes and lands on, and whether a board allows it. Never written to. */
public final class LeapSquares {
  private static final int MAX_REACH = 1 << 29;

  public final Offset landing;
  public final Offset[] passes;

  /** How far this leap reaches each way, counting the squares that it passes. */
  public final int up;

  public final int down;
  public final int left;
  public final int right;

  public LeapSquares(Offset landing, Offset[] passes) {
    this.landing = landing;
    this.passes = passes;
    IntSummaryStatistics rows = new IntSummaryStatistics();
    IntSummaryStatistics columns = new IntSummaryStatistics();
    for (Offset square : Lists.asList(landing, passes)) {
      checkArgument(
          Math.max(Math.abs((long) square.rows()), Math.abs((long) square.columns())) <= MAX_REACH,
          "the offset %s is past the limit of %s rows or columns",
          square,
          MAX_REACH);
      rows.accept(square.rows());
      columns.accept(square.columns());
    }
    up = -rows.getMin();
    down = rows.getMax();
    left = -columns.getMin();
    right = columns.getMax();
  }

  /** Returns all ones if this leap stays on the board from a cell, or else 0. It has no branch. */
  public int fits(BoardCells board, int row, int column) {
    int below = board.rows() - 1 - row;
    int beyond = board.columns() - 1 - column;
    return ~((row - up) | (below - down) | (column - left) | (beyond - right)) >> 31;
  }

  /** Returns whether the board lets a body make this leap from a cell where it {@link #fits}. */
  public boolean isOpen(BoardCells board, int from) {
    int obstacles = (board.cells[from] & BoardCells.HOLE)
        | (board.cells[from + board.delta(landing)] & BoardCells.WALL);
    for (int i = 0; i < passes.length && obstacles == 0; i++) {
      obstacles = board.cells[from + board.delta(passes[i])] & (BoardCells.WALL | BoardCells.HOLE);
    }
    return obstacles == 0;
  }
}
