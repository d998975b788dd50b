package dev.solvekit.geometry.problems;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.geometry.partition.FairPartition;
import dev.solvekit.geometry.partition.GridLine;
import java.util.List;

/**
 * Finds the {@link Division} of a grid whose five districts are nearest to equal in population.
 *
 * <pre>{@code
 * IntGrid population = IntGrid.generate(20, 30, (row, column) -> 1 + row * column % 7);
 * Division fairest = Gerrymandering.solve(population).orElseThrow();
 * long gap = fairest.gap();
 * int mine = fairest.districtOf(Cell.of(3, 4));
 * }</pre>
 *
 * <p>Among divisions with the least gap it gives the one with the least top row, then top column,
 * then left length, then right length.
 *
 * <p>It is a {@link FairPartition}, at one node a row and then one a box. On a large grid the
 * set-up takes most of the time: a million cells need hundreds of boxes if they are evenly settled,
 * and tens of thousands if a few cells hold nearly everyone. Thread-safe.
 */
public final class Gerrymandering {
  private Gerrymandering() {}

  /**
   * Returns the division with the least gap; it is impossible with fewer than 3 rows or columns.
   *
   * @throws IllegalArgumentException if a cell is negative
   */
  public static Outcome<Division> solve(IntGrid population) {
    return solve(population, Budget.unlimited());
  }

  /**
   * Returns the division with the least gap. If the budget lasts for the set-up and two nodes more,
   * the outcome has the best division so far and a lower bound on the gap.
   */
  public static Outcome<Division> solve(IntGrid population, Budget budget) {
    int lastRow = population.rows() - 1;
    int lastColumn = population.columns() - 1;
    return districts(lastRow, lastColumn)
        .guess(centredSquare(lastRow, lastColumn))
        .solve(population, budget)
        .map(Gerrymandering::divisionOf);
  }

  /**
   * States a division by the twelve lines through the corners of district 5.
   *
   * <pre>
   *                  1 | 2             Each corner has a row and a column. Each side lies on a
   *                   top              diagonal (ne, sw) or an antidiagonal (nw, se). The borders
   *               nw /   \ ne          between the outer districts run outwards from the corners.
   *        1        /     \        2
   *       ---- left    5    right ---
   *        3        \     /        4
   *               sw \   / se
   *                  bottom
   *                  3 | 4
   * </pre>
   */
  private static FairPartition districts(int lastRow, int lastColumn) {
    GridLine topRow = GridLine.row(0, lastRow - 2);
    GridLine topColumn = GridLine.column(1, lastColumn - 1);
    GridLine leftRow = GridLine.row(1, lastRow - 1);
    GridLine rightRow = GridLine.row(1, lastRow - 1);
    GridLine bottomRow = GridLine.row(2, lastRow);
    GridLine leftColumn = GridLine.column(0, lastColumn - 2);
    GridLine rightColumn = GridLine.column(2, lastColumn);
    GridLine bottomColumn = GridLine.column(1, lastColumn - 1);
    GridLine ne = GridLine.diagonal(-lastColumn, lastRow);
    GridLine sw = GridLine.diagonal(-lastColumn, lastRow);
    GridLine nw = GridLine.antidiagonal(0, lastRow + lastColumn);
    GridLine se = GridLine.antidiagonal(0, lastRow + lastColumn);
    return FairPartition.along(
            topRow,
            topColumn,
            leftRow,
            rightRow,
            bottomRow,
            leftColumn,
            rightColumn,
            bottomColumn,
            ne,
            sw,
            nw,
            se)
        .meeting(topRow, topColumn, ne, nw)
        .meeting(leftRow, leftColumn, sw, nw)
        .meeting(bottomRow, bottomColumn, sw, se)
        .meeting(rightRow, rightColumn, ne, se)
        .apart(ne, sw, 2)
        .apart(nw, se, 2)
        .part(leftRow.before(), topColumn.upTo(), nw.before())
        .part(rightRow.upTo(), topColumn.after(), ne.before())
        .part(leftRow.from(), bottomColumn.before(), sw.after())
        .part(rightRow.after(), bottomColumn.from(), se.after())
        .part(ne.from(), sw.upTo(), nw.from(), se.upTo());
  }

  /** Returns the lines of a square in the middle, which has about a fifth of a square grid. */
  private static int[] centredSquare(int lastRow, int lastColumn) {
    int n = Math.max(1, Math.min(lastRow, lastColumn) / 3);
    int r = lastRow / 2;
    int c = lastColumn / 2;
    return new int[] {
      r - n, c, r, r, r + n, c - n, c + n, c, r - c - n, r - c + n, r + c - n, r + c + n
    };
  }

  private static Division divisionOf(FairPartition.Split split) {
    List<Integer> lines = split.positions();
    Cell top = Cell.of(lines.get(0), lines.get(1));
    return new Division(
        top, lines.get(2) - top.row(), lines.get(3) - top.row(), split.parts(), split.totals());
  }
}
