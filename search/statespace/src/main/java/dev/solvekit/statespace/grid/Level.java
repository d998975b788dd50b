package dev.solvekit.statespace.grid;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link LevelGenerator} made: a design, and where to start in it. Immutable if the design
 * is.
 *
 * @param <D> a design
 */
public final class Level<D> {
  private final D design;
  private final GridPuzzle puzzle;
  private final Arrangement start;
  private final int moves;

  Level(D design, GridPuzzle puzzle, Arrangement start, int moves) {
    this.design = design;
    this.puzzle = puzzle.from(start);
    this.start = start;
    this.moves = moves;
  }

  /** Returns the design, with its bodies where they were before {@link #start} was chosen. */
  public D design() {
    return design;
  }

  /** Returns the design's puzzle from {@link #start}. Its conditions pass over dropped bodies. */
  public GridPuzzle puzzle() {
    return puzzle;
  }

  /** Returns the hardest start of the design. A body that was dropped is sunk in it. */
  public Arrangement start() {
    return start;
  }

  /** Returns the fewest moves that solve this level. */
  public int moves() {
    return moves;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level<?> level
        && design.equals(level.design)
        && start.equals(level.start)
        && moves == level.moves;
  }

  @Override
  public int hashCode() {
    return Objects.hash(design, start, moves);
  }

  @Override
  public String toString() {
    return moves + " moves from " + start;
  }
}
