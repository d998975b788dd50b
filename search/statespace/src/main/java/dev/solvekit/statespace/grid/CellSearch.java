package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import java.util.List;

/** A search over the cells of a board, and afterwards what it found. Cells are indexes. */
abstract class CellSearch {
  static final int NO_TARGET = -1;
  static final int START = -1;

  final Steps steps;

  CellSearch(Steps steps) {
    this.steps = steps;
  }

  /**
   * Searches until the target's distance is known, and returns whether the cap cut anything off.
   */
  abstract boolean run(int[] starts, int target, long cap);

  abstract boolean reaches(int cell);

  abstract long distance(int cell);

  /** Returns the last move of a best route to a cell that is reached, or {@link #START}. */
  abstract int moveInto(int cell);

  /** Returns the number of moves on the route to a cell that is reached. */
  int lengthTo(int target) {
    int length = 0;
    for (int cell = target; moveInto(cell) != START; cell -= steps.deltas[moveInto(cell)]) {
      length++;
    }
    return length;
  }

  final Route<Cell, Offset> routeTo(int target) {
    Offset[] moves = new Offset[lengthTo(target)];
    Cell[] cells = new Cell[moves.length + 1];
    int cell = target;
    for (int step = moves.length; step > 0; step--) {
      int move = moveInto(cell);
      cells[step] = steps.board.cellAt(cell);
      moves[step - 1] = steps.offset(move);
      cell -= steps.deltas[move];
    }
    cells[0] = steps.board.cellAt(cell);
    return Route.of(List.of(cells), List.of(moves), distance(target));
  }
}
