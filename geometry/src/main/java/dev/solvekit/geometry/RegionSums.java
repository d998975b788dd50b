package dev.solvekit.geometry;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.geometry.prefixes.PrefixTables;

/**
 * The sum of a grid's cells over any {@link Region}, in constant time.
 *
 * <pre>{@code
 * RegionSums people = RegionSums.of(IntGrid.generate(100, 100, (row, column) -> row + column));
 * long nearby = people.sum(Region.diamond(Cell.of(40, 25), 10));
 * }</pre>
 *
 * <p>It extends the summed-area table (Crow, "Summed-area tables for texture mapping", 1984) to
 * slanted sides. Cells outside the grid count as 0. Cells may be negative, and no sum can wrap. The
 * set-up takes linear time and 20 or 24 bytes a cell. Immutable and thread-safe.
 */
public final class RegionSums {
  private final Region whole;
  private final PrefixTables tables;

  private RegionSums(IntGrid grid, PrefixTables tables) {
    this.whole = Region.of(grid);
    this.tables = tables;
  }

  /** Builds the tables for {@code grid}. */
  public static RegionSums of(IntGrid grid) {
    return new RegionSums(grid, PrefixTables.of(grid));
  }

  /** Builds the tables for {@code grid}, unless the budget runs out first. A node is a row. */
  public static Outcome<RegionSums> of(IntGrid grid, Budget budget) {
    return PrefixTables.of(grid, budget).map(tables -> new RegionSums(grid, tables));
  }

  /** Returns the sum of the grid's cells that lie in {@code region}. */
  public long sum(Region region) {
    return tables.sum(region.intersection(whole).outline());
  }

  /** Returns the sum over a {@link Region#rectangle}, faster and without making one. */
  public long sumRectangle(int top, int left, int rows, int columns) {
    if (!isInside(top, left, rows, columns)) {
      return sum(Region.rectangle(Cell.of(top, left), rows, columns));
    }
    return tables.sumRectangle(top, left, rows, columns);
  }

  /** Returns the sum over a {@link Region#rightTriangle}, faster and without making one. */
  public long sumRightTriangle(int row, int column, Region.Corner corner, int leg) {
    int top = corner.isTop() ? row : row - leg + 1;
    int left = corner.isLeft() ? column : column - leg + 1;
    // Only a negative row or column can wrap round to a place on the grid.
    if ((row | column) < 0 || !isInside(top, left, leg, leg)) {
      return sum(Region.rightTriangle(Cell.of(row, column), corner, leg));
    }
    return tables.sumTriangle(top, left, leg, corner.isTop(), corner.isLeft());
  }

  private boolean isInside(int top, int left, int height, int breadth) {
    return spans(top, top + height, tables.rows) && spans(left, left + breadth, tables.columns);
  }

  /**
   * An end that wrapped round lies before its start. Three well-predicted branches measure faster
   * than arithmetic that merges them into one.
   */
  private static boolean spans(int start, int end, int length) {
    return 0 <= start && start <= end && end <= length;
  }
}
