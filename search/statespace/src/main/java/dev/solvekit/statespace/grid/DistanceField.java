package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Route;
import java.util.Optional;

/**
 * How far each cell of a {@link Maze} is from the nearest start, in moves or in cost. Four bytes a
 * cell for moves, and nine for costs. Immutable and thread-safe.
 */
public final class DistanceField {
  private final CellSearch search;

  DistanceField(CellSearch finished) {
    this.search = finished;
  }

  /** Returns whether {@code cell}, which must lie on the board, was reached. */
  public boolean reaches(Cell cell) {
    return search.reaches(search.steps.board.indexOf(cell));
  }

  /**
   * Returns the distance of {@code cell}.
   *
   * @throws IllegalArgumentException if it was not reached
   */
  public long distance(Cell cell) {
    checkArgument(reaches(cell), "cell %s was not reached", cell);
    return search.distance(search.steps.board.indexOf(cell));
  }

  /** Returns a best route from a start to {@code cell}, if it was reached. */
  public Optional<Route<Cell, Offset>> routeTo(Cell cell) {
    return reaches(cell)
        ? Optional.of(search.routeTo(search.steps.board.indexOf(cell)))
        : Optional.empty();
  }
}
