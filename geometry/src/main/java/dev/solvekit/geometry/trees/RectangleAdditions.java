package dev.solvekit.geometry.trees;

/**
 * What has been added to whole rectangles (Mishra, "A new algorithm for updating and querying
 * sub-arrays of multidimensional arrays", 2013). An addition is four <i>corners</i>, each of which
 * adds some {@code d} to every cell from {@code (r, c)} down and right. Above row {@code x} and
 * left of column {@code y}, that makes
 *
 * <pre>
 *   d (x - r)(y - c)  =  d xy  -  dr y  -  dc x  +  drc
 * </pre>
 *
 * <p>so four {@link FenwickGrid}s hold {@code d}, {@code dr}, {@code dc} and {@code drc}. All of it
 * wraps, which leaves a result right if it fits.
 */
public final class RectangleAdditions {
  private final FenwickGrid plain;
  private final FenwickGrid byRow;
  private final FenwickGrid byColumn;
  private final FenwickGrid byBoth;

  public RectangleAdditions(int rows, int columns) {
    plain = new FenwickGrid(rows, columns, new long[rows * columns]);
    byRow = new FenwickGrid(rows, columns, new long[rows * columns]);
    byColumn = new FenwickGrid(rows, columns, new long[rows * columns]);
    byBoth = new FenwickGrid(rows, columns, new long[rows * columns]);
  }

  public void add(int top, int left, int endRow, int endColumn, long amount) {
    addCorner(top, left, amount);
    addCorner(top, endColumn, -amount);
    addCorner(endRow, left, -amount);
    addCorner(endRow, endColumn, amount);
  }

  /** Returns what has been added to one cell. */
  public long at(int row, int column) {
    return plain.sum(0, 0, row + 1, column + 1);
  }

  public long sum(int top, int left, int endRow, int endColumn) {
    return before(endRow, endColumn)
        - before(top, endColumn)
        - before(endRow, left)
        + before(top, left);
  }

  private void addCorner(int row, int column, long amount) {
    plain.add(row, column, amount);
    byRow.add(row, column, amount * row);
    byColumn.add(row, column, amount * column);
    byBoth.add(row, column, amount * row * column);
  }

  private long before(int row, int column) {
    return plain.sum(0, 0, row, column) * row * column
        - byRow.sum(0, 0, row, column) * column
        - byColumn.sum(0, 0, row, column) * row
        + byBoth.sum(0, 0, row, column);
  }
}
