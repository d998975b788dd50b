package dev.solvekit.statespace.grid;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.grid.maze.MazeSearch;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How far each cell of a {@link Maze} is from the nearest start, in moves or in cost. Four bytes a
 * cell for moves, and nine for costs. Immutable and thread-safe.
 */
public final class DistanceField {
  private final MazeSearch search;
  private final boolean isComplete;

  DistanceField(MazeSearch finished, boolean isComplete) {
    this.search = finished;
    this.isComplete = isComplete;
  }

  /** Returns whether the maze's cap cut no way short, so that a cell not reached cannot be. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Returns whether {@code cell}, which must lie on the board, was reached. */
  public boolean reaches(Cell cell) {
    return search.reaches(search.steps.board.indexOf(cell));
  }

  /** Returns the distance of {@code cell}, if it was reached. */
  public OptionalLong distance(Cell cell) {
    return reaches(cell)
        ? OptionalLong.of(search.distance(search.steps.board.indexOf(cell)))
        : OptionalLong.empty();
  }

  /** Returns a best route from a start to {@code cell}, if it was reached. */
  public Optional<Route<Cell, Offset>> routeTo(Cell cell) {
    return reaches(cell)
        ? Optional.of(search.routeTo(search.steps.board.indexOf(cell)))
        : Optional.empty();
  }
}
