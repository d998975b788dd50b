package dev.solvekit.statespace.grid.maze;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.Route;
import java.util.List;

/** A search over the cells of a board, and afterwards what it found. Cells are indexes. */
public abstract class MazeSearch {
  public static final int NO_TARGET = -1;

  /** The arrival at a start. That of a cell which is not reached is 0. */
  static final byte START = -1;

  public final MazeMoves steps;

  /**
   * For each cell, one more than the last move of the best known route to it. A spare row before
   * the cells and one after them spare a step the test for the edge.
   */
  final byte[] arrivals;

  final int margin;

  MazeSearch(MazeMoves steps, Memory memory) {
    this.steps = steps;
    margin = steps.board.columns();
    arrivals = memory.bytes(steps.board.cells.length + 2L * margin);
  }

  /**
   * Searches until the target's distance is known, and returns whether the cap cut anything off.
   */
  public abstract boolean run(int[] starts, int target, long cap);

  /** Needs the target, or any cell if there was none. */
  public abstract long distance(int cell);

  public final boolean reaches(int cell) {
    return arrivals[margin + cell] != 0;
  }

  public final Route<Cell, Offset> routeTo(int target) {
    int length = 0;
    for (int cell = target; arrivals[margin + cell] != START; length++) {
      cell -= steps.deltas[arrivals[margin + cell] - 1];
    }
    Offset[] moves = new Offset[length];
    Cell[] cells = new Cell[length + 1];
    int cell = target;
    for (int step = length; step > 0; step--) {
      int move = arrivals[margin + cell] - 1;
      cells[step] = steps.board.cellAt(cell);
      moves[step - 1] = steps.offset(move);
      cell -= steps.deltas[move];
    }
    cells[0] = steps.board.cellAt(cell);
    return Route.of(List.of(cells), List.of(moves), distance(target));
  }
}
