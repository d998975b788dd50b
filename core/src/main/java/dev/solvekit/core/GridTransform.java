package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * A rotation, flip, crop or shift, for every kind of grid. The new grid has {@code rows} and
 * {@code columns}; its cell {@code (0, 0)} is the source's {@code origin}, and a step down or right
 * in it is the step {@code down} or {@code right} in the source.
 */
record GridTransform(Grid source, int rows, int columns, Cell origin, Offset down, Offset right) {
  private static final Offset UP = Direction.UP.offset();
  private static final Offset DOWN = Direction.DOWN.offset();
  private static final Offset LEFT = Direction.LEFT.offset();
  private static final Offset RIGHT = Direction.RIGHT.offset();

  static GridTransform rotateClockwise(Grid source, int quarterTurns) {
    return switch (quarterTurns & 3) {
      case 0 -> whole(source, DOWN, RIGHT);
      case 1 -> whole(source, RIGHT, UP);
      case 2 -> whole(source, UP, LEFT);
      default -> whole(source, LEFT, DOWN);
    };
  }

  static GridTransform transpose(Grid source) {
    return whole(source, RIGHT, DOWN);
  }

  static GridTransform flipUpDown(Grid source) {
    return whole(source, UP, RIGHT);
  }

  static GridTransform flipLeftRight(Grid source) {
    return whole(source, DOWN, LEFT);
  }

  /** Starts in the corner from which both steps lead into the source. */
  private static GridTransform whole(Grid source, Offset down, Offset right) {
    boolean upright = down.columns() == 0;
    Cell corner = Cell.of(
        down.rows() + right.rows() < 0 ? source.rows() - 1 : 0,
        down.columns() + right.columns() < 0 ? source.columns() - 1 : 0);
    return new GridTransform(
        source,
        upright ? source.rows() : source.columns(),
        upright ? source.columns() : source.rows(),
        corner,
        down,
        right);
  }

  static GridTransform crop(Grid source, Bounds bounds) {
    checkArgument(
        source.contains(bounds.top(), bounds.left())
            && source.contains(bounds.bottom(), bounds.right()),
        "%s is not within the grid of %s x %s",
        bounds,
        source.rows(),
        source.columns());
    return window(source, bounds.top(), bounds.left(), bounds.rows(), bounds.columns());
  }

  static GridTransform pad(Grid source, int margin) {
    checkArgument(margin >= 0, "negative margin: %s", margin);
    Grid.checkSize(source.rows() + 2L * margin, source.columns() + 2L * margin);
    return window(
        source, -margin, -margin, source.rows() + 2 * margin, source.columns() + 2 * margin);
  }

  /** A row or column that overflows is negative, and so outside the source as it should be. */
  static GridTransform shift(Grid source, Offset offset) {
    return window(source, -offset.rows(), -offset.columns(), source.rows(), source.columns());
  }

  private static GridTransform window(Grid source, int top, int left, int rows, int columns) {
    return new GridTransform(source, rows, columns, Cell.of(top, left), DOWN, RIGHT);
  }

  /** Returns the new grid's values by row and column, given the source's by index. */
  IntBinaryOperator values(IntUnaryOperator sourceValue, int outside) {
    return (row, column) -> {
      int fromRow = origin.row() + row * down.rows() + column * right.rows();
      int fromColumn = origin.column() + row * down.columns() + column * right.columns();
      return source.contains(fromRow, fromColumn)
          ? sourceValue.applyAsInt(fromRow * source.columns() + fromColumn)
          : outside;
    };
  }
}
