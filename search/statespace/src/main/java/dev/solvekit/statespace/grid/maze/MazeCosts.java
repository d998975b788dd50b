package dev.solvekit.statespace.grid.maze;

import com.google.common.math.LongMath;
import dev.solvekit.core.IntGrid;
import org.jspecify.annotations.Nullable;

/**
 * What a move in a maze costs: that of the step times that of the cell that it enters.
 *
 * @param cells null if every cell costs 1
 */
public record MazeCosts(
    int straight, int diagonal, @Nullable IntGrid cells, int cheapestCell) {
  public static final MazeCosts UNIT = new MazeCosts(1, 1, null, 1);

  long of(boolean isDiagonal, int entered) {
    return (long) (isDiagonal ? diagonal : straight) * (cells == null ? 1 : cells.get(entered));
  }

  /** Returns what a way of so many rows and columns would cost at least, on an open board. */
  long atLeast(MazeMoves steps, int rows, int columns) {
    if (steps.areLeaps()) {
      return 0;
    }
    long both = steps.areOrthogonal() ? 2L * straight : Math.min(diagonal, 2L * straight);
    long one = Math.min(straight, both);
    long open = both * Math.min(rows, columns) + one * Math.abs(rows - columns);
    return LongMath.saturatedMultiply(open, cheapestCell);
  }
}
