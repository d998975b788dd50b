package dev.solvekit.geometry;

import static com.google.common.base.Preconditions.checkArgument;
import static java.lang.Math.min;

import dev.solvekit.core.IntGrid;

/**
 * The least or greatest value under a window, at each place where it fits on a grid. Cell
 * {@code (r, c)} of a result is for the window whose top left corner is there.
 *
 * <pre>{@code
 * IntGrid peaks = SlidingWindows.greatest(IntGrid.parse("3 1 4 1 5"), 1, 3); // 4 4 5
 * }</pre>
 *
 * <p>It takes linear time for a window of any size (van Herk, "A fast algorithm for local minimum
 * and maximum filters on rectangular and octagonal kernels", 1992). A line is cut into blocks as
 * long as the window, so each window is the end of one block and the start of the next.
 */
public final class SlidingWindows {
  private SlidingWindows() {}

  /** Returns the least value under each window of so many {@code rows} and {@code columns}. */
  public static IntGrid least(IntGrid grid, int rows, int columns) {
    return slide(grid, rows, columns, 0);
  }

  /** Returns the greatest value under each window of so many {@code rows} and {@code columns}. */
  public static IntGrid greatest(IntGrid grid, int rows, int columns) {
    return slide(grid, rows, columns, -1);
  }

  /** A {@code flip} of -1 complements the values, which turns the greatest into the least. */
  private static IntGrid slide(IntGrid grid, int rows, int columns, int flip) {
    checkArgument(
        rows >= 1 && columns >= 1 && rows <= grid.rows() && columns <= grid.columns(),
        "a window of %s x %s does not fit the grid of %s x %s",
        rows,
        columns,
        grid.rows(),
        grid.columns());
    int[] values = grid.toArray();
    for (int index = 0; index < values.length; index++) {
      values[index] ^= flip;
    }
    int[] prefixes = new int[values.length];
    // Windows that run over the end of a row are worked out too, and left behind below.
    takeMinima(values, prefixes, columns, 1);
    takeMinima(values, prefixes, rows, grid.columns());
    int width = grid.columns() - columns + 1;
    int[] result = new int[(grid.rows() - rows + 1) * width];
    for (int row = 0; row * width < result.length; row++) {
      for (int column = 0; column < width; column++) {
        result[row * width + column] = values[row * grid.columns() + column] ^ flip;
      }
    }
    return IntGrid.copyOf(result.length / width, width, result);
  }

  /**
   * Replaces each value by the least of the {@code length} that lie {@code stride} apart from it
   * on.
   */
  private static void takeMinima(int[] values, int[] prefixes, int length, int stride) {
    int block = length * stride;
    for (int start = 0; start < values.length; start += block) {
      int end = min(values.length, start + block);
      System.arraycopy(values, start, prefixes, start, stride);
      for (int i = start + stride; i < end; i++) {
        prefixes[i] = min(prefixes[i - stride], values[i]);
      }
      for (int i = end - stride - 1; i >= start; i--) {
        values[i] = min(values[i], values[i + stride]);
      }
    }
    for (int i = 0; i + block - stride < values.length; i++) {
      values[i] = min(values[i], prefixes[i + block - stride]);
    }
  }
}
