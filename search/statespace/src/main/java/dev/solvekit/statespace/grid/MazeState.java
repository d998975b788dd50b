package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.statespace.grid.maze.MazeMoves;

/**
 * Where the walker of a {@link Maze} is, as a goal's test sees it. The search reuses this object,
 * so it is good only during the call that receives it.
 */
public final class MazeState {
  private final MazeMoves moves;
  private int id;

  MazeState(MazeMoves moves) {
    this.moves = moves;
  }

  MazeState moveTo(int newId) {
    id = newId;
    return this;
  }

  /** Returns the walker's row. */
  public int row() {
    return moves.columns.quotient(moves.cellCount.remainder(id));
  }

  /** Returns the walker's column. */
  public int column() {
    return moves.columns.remainder(moves.cellCount.remainder(id));
  }

  /** Returns the walker's cell. */
  public Cell cell() {
    return Cell.of(row(), column());
  }

  /** Returns the walker's layer. */
  public int layer() {
    return moves.cellCount.quotient(id);
  }

  @Override
  public String toString() {
    return cell() + " in layer " + layer();
  }
}
