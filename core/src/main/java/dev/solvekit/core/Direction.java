package dev.solvekit.core;

import dev.solvekit.core.internal.TextCursor;

/** One of the four ways along a grid's rows and columns. {@link #UP} leads towards row 0. */
public enum Direction {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1);

  private final int rows;
  private final int columns;

  Direction(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /**
   * Reads one of the letters {@code U}, {@code D}, {@code L} and {@code R}.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Direction parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    for (Direction direction : values()) {
      if (cursor.skip(direction.name().charAt(0))) {
        cursor.expectEnd();
        return direction;
      }
    }
    throw cursor.expected("U, D, L or R");
  }

  /** Returns one step in this direction. */
  public Offset offset() {
    return new Offset(rows, columns);
  }

  /** Returns the way back. */
  public Direction opposite() {
    return switch (this) {
      case UP -> DOWN;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
    };
  }

  /** Returns the direction after a right turn: {@code UP} gives {@code RIGHT}. */
  public Direction clockwise() {
    return switch (this) {
      case UP -> RIGHT;
      case RIGHT -> DOWN;
      case DOWN -> LEFT;
      case LEFT -> UP;
    };
  }

  /** Returns the direction after a left turn: {@code UP} gives {@code LEFT}. */
  public Direction anticlockwise() {
    return clockwise().opposite();
  }

  /** Returns the letter that {@link #parse} reads. */
  public String format() {
    return name().substring(0, 1);
  }
}
