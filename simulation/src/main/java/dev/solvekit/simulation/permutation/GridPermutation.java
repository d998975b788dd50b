package dev.solvekit.simulation.permutation;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Grid;
import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.permutation.group.Images;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A rearrangement of the cells of a grid.
 *
 * <pre>{@code
 * GridPermutation turn = GridPermutation.builder(2, 3).turnRing(0, 0, 2, 3, 1).build();
 * IntGrid grid = IntGrid.parse("1 2 3\n4 5 6");
 * turn.apply(grid);                      // 4 1 2 above 5 6 3
 * turn.power(1_000_000_000).apply(grid); // at once
 * }</pre>
 *
 * <p>Every operation takes time linear in the cells, and boxes nothing. Immutable and thread-safe.
 */
public final class GridPermutation {
  private final int rows;
  private final int columns;

  /** By the index of a cell, that of the cell whose content comes to it. */
  private final int[] sources;

  private GridPermutation(int rows, int columns, int[] sources) {
    this.rows = rows;
    this.columns = columns;
    this.sources = sources;
  }

  /** Starts with the permutation that moves nothing on a grid of this size. */
  public static Builder builder(int rows, int columns) {
    return new Builder(rows, columns);
  }

  /** Returns the permutation that sends each cell, numbered row by row, to its image. */
  public static GridPermutation of(int rows, int columns, Permutation cells) {
    int count = Grid.checkSize(rows, columns);
    checkArgument(
        cells.degree() <= count,
        "cell %s is not on a grid of %s x %s",
        cells.degree() - 1,
        rows,
        columns);
    return new GridPermutation(rows, columns, cells.inverse().images(count));
  }

  /** Returns the permutation that does this one first and {@code next} after it. */
  public GridPermutation then(GridPermutation next) {
    checkSize(next.rows, next.columns);
    return new GridPermutation(rows, columns, Images.product(next.sources, sources));
  }

  /** Returns the permutation that undoes this one. */
  public GridPermutation inverse() {
    return new GridPermutation(rows, columns, Images.inverse(sources));
  }

  /** Returns this permutation done {@code exponent} times, or undone if that is negative. */
  public GridPermutation power(long exponent) {
    return new GridPermutation(rows, columns, Images.power(sources, exponent));
  }

  /** Returns the same on the cells' numbers, row by row: for its order, or for a group. */
  public Permutation toPermutation() {
    return new Permutation(Images.inverse(sources));
  }

  /** Returns {@code grid} with its cells rearranged. */
  public IntGrid apply(IntGrid grid) {
    checkSize(grid.rows(), grid.columns());
    int[] values = new int[sources.length];
    for (int cell = 0; cell < values.length; cell++) {
      values[cell] = grid.get(sources[cell]);
    }
    return IntGrid.copyOf(rows, columns, values);
  }

  /** Returns {@code grid} with its cells rearranged. */
  public CharGrid apply(CharGrid grid) {
    checkSize(grid.rows(), grid.columns());
    return CharGrid.generate(
        rows, columns, (row, column) -> grid.get(sources[row * columns + column]));
  }

  /** Returns {@code grid} with its cells rearranged. */
  public BitGrid apply(BitGrid grid) {
    checkSize(grid.rows(), grid.columns());
    return BitGrid.generate(
        rows, columns, (row, column) -> grid.get(sources[row * columns + column]));
  }

  private void checkSize(int otherRows, int otherColumns) {
    checkArgument(
        otherRows == rows && otherColumns == columns,
        "expected a grid of %s x %s, not %s x %s",
        rows,
        columns,
        otherRows,
        otherColumns);
  }

  private static void checkRectangle(
      int rows, int columns, int top, int left, int height, int width) {
    if (top < 0
        || left < 0
        || height < 1
        || width < 1
        || height > rows - top
        || width > columns - left) {
      throw new IllegalArgumentException(height + " x " + width + " cells at " + Cell.of(top, left)
          + " are not within a grid of " + rows + " x " + columns);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GridPermutation same
        && rows == same.rows
        && columns == same.columns
        && Arrays.equals(sources, same.sources);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(sources);
  }

  @Override
  public String toString() {
    return toPermutation() + " on " + rows + " x " + columns;
  }

  /**
   * Makes moves one after another, in place, so that each costs only as much as the cells that it
   * moves. Negative amounts go the other way. Not thread-safe.
   */
  public static final class Builder {
    private final int rows;
    private final int columns;
    private final int[] sources;

    /** Room for the cells of one line or ring, in order, twice over. */
    private int[] belt = {};

    private Builder(int rows, int columns) {
      this.rows = rows;
      this.columns = columns;
      sources = Images.identity(Grid.checkSize(rows, columns));
    }

    /** Moves the cells of a row to the right; those that fall off come back on the left. */
    public Builder shiftRow(int row, long steps) {
      checkRectangle(rows, columns, row, 0, 1, columns);
      return turnBelt(row * columns, steps, columns, 1);
    }

    /** Moves the cells of a column down; those that fall off come back at the top. */
    public Builder shiftColumn(int column, long steps) {
      checkRectangle(rows, columns, 0, column, rows, 1);
      return turnBelt(column, steps, rows, columns);
    }

    /** Moves the cells on the border of a rectangle, of at least 2 x 2, clockwise along it. */
    public Builder turnRing(int top, int left, int height, int width, long steps) {
      checkRectangle(rows, columns, top, left, height, width);
      checkArgument(
          height > 1 && width > 1, "a ring is at least 2 x 2, not %s x %s", height, width);
      return turnBelt(
          top * columns + left,
          steps,
          width - 1,
          1,
          height - 1,
          columns,
          width - 1,
          -1,
          height - 1,
          -columns);
    }

    /** Turns a square as a whole, clockwise. */
    public Builder rotateSquare(int top, int left, int side, int quarterTurns) {
      checkRectangle(rows, columns, top, left, side, side);
      for (int ring = 0, edge = side; edge > 1; ring++, edge -= 2) {
        turnRing(top + ring, left + ring, edge, edge, (edge - 1L) * quarterTurns);
      }
      return this;
    }

    /**
     * Follows straight {@code legs}, each a number of cells and a stride, and moves the cells on.
     */
    private Builder turnBelt(int start, long steps, int... legs) {
      int length = 0;
      for (int leg = 0; leg < legs.length; leg += 2) {
        length += legs[leg];
      }
      if (steps == 1) {
        return stepBelt(start, legs);
      }
      if (belt.length < 2 * length) {
        belt = new int[2 * length];
      }
      for (int leg = 0, cell = start, at = 0; leg < legs.length; leg += 2) {
        copy(sources, cell, legs[leg + 1], belt, at, 1, legs[leg]);
        cell += legs[leg] * legs[leg + 1];
        at += legs[leg];
      }
      // With the belt written twice, the moved cells are one stretch of it.
      System.arraycopy(belt, 0, belt, length, length);
      for (int leg = 0, cell = start, at = length - Math.floorMod(steps, length);
          leg < legs.length;
          leg += 2) {
        copy(belt, at, 1, sources, cell, legs[leg + 1], legs[leg]);
        cell += legs[leg] * legs[leg + 1];
        at += legs[leg];
      }
      return this;
    }

    /** The usual turn, by one step, needs only one pass and one cell in hand. */
    private Builder stepBelt(int start, int[] legs) {
      int cell = start;
      int inHand = 0;
      for (int leg = 0; leg < legs.length; leg += 2) {
        inHand = stepLeg(cell, legs[leg], legs[leg + 1], inHand);
        cell += legs[leg] * legs[leg + 1];
      }
      sources[start] = inHand;
      return this;
    }

    /** Moves a leg's cells on, with {@code incoming} as the first, and returns the last. */
    private int stepLeg(int first, int count, int stride, int incoming) {
      int[] cells = sources;
      int last = first + (count - 1) * stride;
      int outgoing = cells[last];
      if (Math.abs(stride) == 1) {
        int lowest = stride > 0 ? first : last + 1;
        System.arraycopy(cells, lowest, cells, lowest + stride, count - 1);
      } else {
        for (int cell = last; cell != first; cell -= stride) {
          cells[cell] = cells[cell - stride];
        }
      }
      cells[first] = incoming;
      return outgoing;
    }

    private static void copy(
        int[] from, int fromStart, int fromStride, int[] to, int toStart, int toStride, int count) {
      if (fromStride == 1 && toStride == 1) {
        System.arraycopy(from, fromStart, to, toStart, count);
      } else {
        for (int i = 0; i < count; i++) {
          to[toStart + i * toStride] = from[fromStart + i * fromStride];
        }
      }
    }

    /** Returns all moves so far as one permutation. */
    public GridPermutation build() {
      return new GridPermutation(rows, columns, sources.clone());
    }
  }
}
