package dev.solvekit.examples.recipes;

import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.simulation.dice.Die;

/**
 * A die with 0 on all six faces sits on the cell ({@code row}, {@code column}) of a grid of
 * numbers. Each of the {@code commands}, 'U', 'D', 'L' or 'R', tips it over an edge onto the next
 * cell; then its bottom face and that cell swap their numbers, and the number on its top face is
 * noted. A command that would leave the grid is skipped. Returns the sum of the noted numbers.
 */
public final class RollingDie {
  private RollingDie() {}

  public static long solve(int[][] grid, int row, int column, String commands) {
    IntGrid board = IntGrid.copyOf(grid);
    int[] cells = board.toArray();
    Die die = Die.of(0, 0, 0, 0, 0, 0);
    long sum = 0;
    for (int i = 0; i < commands.length(); i++) {
      Direction direction = Direction.of(commands.charAt(i));
      Offset step = direction.offset();
      if (board.contains(row + step.rows(), column + step.columns())) {
        row += step.rows();
        column += step.columns();
        die.roll(direction);
        int cell = row * board.columns() + column;
        cells[cell] = die.set(Face.DOWN, cells[cell]);
        sum += die.get(Face.UP);
      }
    }
    return sum;
  }
}
