package dev.solvekit.core;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.internal.TextCursor;
import org.jspecify.annotations.Nullable;

/**
 * One of the four ways along a grid's rows and columns. {@link #UP} leads towards row 0.
 *
 * <pre>{@code
 * Direction right = Direction.of('U').clockwise();
 * Cell beside = Cell.of(0, 0).plus(right); // (0, 1)
 * }</pre>
 */
public enum Direction {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1);

  /** A table, as a switch on a random letter could not be predicted. */
  private static final @Nullable Direction[] BY_LETTER = new Direction['Z'];

  static {
    for (Direction direction : values()) {
      BY_LETTER[direction.name().charAt(0)] = direction;
    }
  }

  private final int rows;
  private final int columns;

  Direction(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /**
   * Returns the direction of one of the letters {@code U}, {@code D}, {@code L} and {@code R}.
   *
   * @throws IllegalArgumentException if it is anything else
   */
  public static Direction of(char letter) {
    Direction direction = byLetter(letter);
    checkArgument(direction != null, "expected U, D, L or R, not '%s'", letter);
    return direction;
  }

  /**
   * Reads one of the letters {@code U}, {@code D}, {@code L} and {@code R}.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Direction parse(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    Direction direction = cursor.skipWhitespace() ? byLetter(cursor.peek()) : null;
    if (direction == null) {
      throw cursor.expected("U, D, L or R");
    }
    cursor.next();
    cursor.expectEnd();
    return direction;
  }

  private static @Nullable Direction byLetter(char letter) {
    return letter < BY_LETTER.length ? BY_LETTER[letter] : null;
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
