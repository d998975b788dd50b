package dev.solvekit.statespace.grid.maze;

import com.google.common.math.LongMath;
import dev.solvekit.core.IntGrid;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.MoveBatch;
import org.jspecify.annotations.Nullable;

/**
 * What a move in a maze costs: that of the step times that of the cell that it enters.
 *
 * @param cells null if every cell costs 1
 * @param cheapestCell the least cost of a cell that is no wall
 */
public record MazeCosts(
    int straight, int diagonal, @Nullable IntGrid cells, int cheapestCell) implements StepPass {
  public static final MazeCosts UNIT = new MazeCosts(1, 1, null, 1);

  @Override
  public void run(MoveBatch batch, MazeRules rules) {
    MazeMoves moves = rules.moves;
    long diagonals = moves.diagonalLabels();
    long extra = (long) diagonal - straight;
    for (int move = 0; move < batch.size; move++) {
      long step = straight + (extra & -(diagonals >>> batch.label(move) & 1));
      batch.costs[move] =
          cells == null ? step : step * cells.get(moves.cellCount.remainder(batch.target(move)));
    }
  }

  /**
   * Returns the cost of the way to {@code goal} on an open board of the cheapest cells: the
   * Manhattan distance, or with diagonals the octile distance. Both are consistent.
   */
  Guide towards(int goal, MazeMoves moves) {
    int goalRow = moves.columns.quotient(goal);
    int goalColumn = moves.columns.remainder(goal);
    long both = moves.areOrthogonal() ? 2L * straight : Math.min(diagonal, 2L * straight);
    long one = Math.min(straight, both);
    return id -> {
      int cell = moves.cellCount.remainder(id);
      int rows = Math.abs(moves.columns.quotient(cell) - goalRow);
      int columns = Math.abs(moves.columns.remainder(cell) - goalColumn);
      long open = both * Math.min(rows, columns) + one * Math.abs(rows - columns);
      long cost = cheapestCell == 1 ? open : LongMath.saturatedMultiply(open, cheapestCell);
      return Math.min(cost, Guide.DEAD_END - 1);
    };
  }
}
