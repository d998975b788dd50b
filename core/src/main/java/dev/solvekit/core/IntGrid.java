package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.internal.TextCursor;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid of {@code int} values, such as heights or populations. Immutable; four bytes a cell.
 *
 * <pre>{@code
 * IntGrid heights = IntGrid.parse("9 8 7\n6 5 4");
 * int corner = heights.get(1, 2); // 4
 * }</pre>
 */
public final class IntGrid extends Grid {
  final int[] values;

  IntGrid(int rows, int columns, int[] values) {
    super(rows, columns);
    this.values = values;
  }

  /** Returns a grid with a copy of these rows, which must be of one length. */
  public static IntGrid copyOf(int[][] rows) {
    int columns = commonLength(rows.length, row -> rows[row].length);
    int[] values = new int[rows.length * columns];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, values, row * columns, columns);
    }
    return new IntGrid(rows.length, columns, values);
  }

  /** Returns a grid with a copy of {@code values}, which are in reading order. */
  public static IntGrid copyOf(int rows, int columns, int[] values) {
    checkArgument(
        values.length == checkSize(rows, columns),
        "%s values do not fill a grid of %s x %s",
        values.length,
        rows,
        columns);
    return new IntGrid(rows, columns, values.clone());
  }

  /** Returns the grid of {@code valueAt(row, column)}, asked once a cell in reading order. */
  public static IntGrid generate(int rows, int columns, IntBinaryOperator valueAt) {
    int[] values = new int[checkSize(rows, columns)];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        values[row * columns + column] = valueAt.applyAsInt(row, column);
      }
    }
    return new IntGrid(rows, columns, values);
  }

  /**
   * Reads one row a line, with spaces between the numbers. Blank lines are skipped. For digits
   * without spaces, use {@link CharGrid#digits}.
   *
   * @throws InputFormatException if a row holds anything else or differs in length from the first,
   *     or if the text looks like rows of digits: one number a line, all of one length, and one
   *     with a leading zero
   */
  public static IntGrid parse(CharSequence text) {
    IntStream.Builder values = IntStream.builder();
    GridText.refuseUnspacedDigits(text);
    int columns = GridText.readRows(text, cursor -> values.add(readNumber(cursor)));
    int[] flat = values.build().toArray();
    return new IntGrid(flat.length / columns, columns, flat);
  }

  private static int readNumber(TextCursor cursor) {
    int number = cursor.readInt("a whole number");
    cursor.expectBreak();
    return number;
  }

  /** Returns the value at {@code (row, column)}. */
  public int get(int row, int column) {
    return values[indexOf(row, column)];
  }

  /** Returns the value at {@code cell}. */
  public int get(Cell cell) {
    return values[indexOf(cell)];
  }

  /** Returns the value of the cell that has {@code index}. */
  public int get(int index) {
    return values[checkIndex(index, values.length)];
  }

  /** Returns the mask of the cells whose value passes {@code test}. */
  public BitGrid where(IntPredicate test) {
    return BitGrid.generate(rows(), columns(), (row, column) -> test.test(get(row, column)));
  }

  /** Returns the grid of what {@code change} makes of each value. */
  public IntGrid map(IntUnaryOperator change) {
    return generate(rows(), columns(), (row, column) -> change.applyAsInt(get(row, column)));
  }

  /** Returns a copy with one cell changed. To change many, use {@link #toBuilder}. */
  public IntGrid with(Cell cell, int value) {
    return toBuilder().set(cell, value).build();
  }

  /** Returns a copy that can be changed. */
  public Builder toBuilder() {
    return new Builder(this);
  }

  /** Returns this grid turned clockwise, or the other way for a negative number. */
  public IntGrid rotateClockwise(int quarterTurns) {
    return transformed(GridTransform.rotateClockwise(this, quarterTurns), 0);
  }

  /** Returns this grid with its rows as columns. */
  public IntGrid transpose() {
    return transformed(GridTransform.transpose(this), 0);
  }

  /** Returns this grid with its last row first. */
  public IntGrid flipUpDown() {
    return transformed(GridTransform.flipUpDown(this), 0);
  }

  /** Returns this grid with its last column first. */
  public IntGrid flipLeftRight() {
    return transformed(GridTransform.flipLeftRight(this), 0);
  }

  /** Returns a part of this grid. */
  public IntGrid crop(Bounds bounds) {
    return transformed(GridTransform.crop(this, bounds), 0);
  }

  /** Returns this grid with {@code margin} cells of {@code fill} added on each side. */
  public IntGrid pad(int margin, int fill) {
    return transformed(GridTransform.pad(this, margin), fill);
  }

  /**
   * Returns this grid moved by {@code offset}. What leaves it is lost, and {@code fill} comes in.
   */
  public IntGrid shift(Offset offset, int fill) {
    return transformed(GridTransform.shift(this, offset), fill);
  }

  private IntGrid transformed(GridTransform transform, int fill) {
    return generate(transform.rows(), transform.columns(), transform.values(this::get, fill));
  }

  /** Returns a copy of the values in reading order. */
  public int[] toArray() {
    return values.clone();
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return GridText.format(this, " ", (text, index) -> text.append(values[index]));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntGrid grid
        && columns() == grid.columns()
        && Arrays.equals(values, grid.values);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(values) + columns();
  }

  @Override
  public String toString() {
    return format();
  }

  /** A grid that is being changed. Not thread-safe. */
  public static final class Builder {
    private final Grid shape;
    private final int[] values;

    private Builder(IntGrid original) {
      shape = original;
      values = original.toArray();
    }

    /** Returns what {@code (row, column)} holds now. */
    public int get(int row, int column) {
      return values[shape.indexOf(row, column)];
    }

    /** Changes {@code (row, column)}. */
    public Builder set(int row, int column, int value) {
      values[shape.indexOf(row, column)] = value;
      return this;
    }

    /** Changes {@code cell}. */
    public Builder set(Cell cell, int value) {
      return set(cell.row(), cell.column(), value);
    }

    /** Returns the grid as it is now. Later changes do not reach it. */
    public IntGrid build() {
      return copyOf(shape.rows(), shape.columns(), values);
    }
  }
}
