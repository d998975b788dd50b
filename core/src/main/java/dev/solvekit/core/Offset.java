package dev.solvekit.core;

import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.TextCursor;
import java.util.List;

/**
 * The way from one cell to another: so many rows down and columns right. Immutable.
 *
 * <pre>{@code
 * Offset leap = Offset.of(-2, 1);
 * Cell landing = Cell.of(7, 1).plus(leap); // (5, 2)
 * }</pre>
 */
public record Offset(int rows, int columns) {
  /** The steps to the four neighbours that share a side, in reading order. */
  public static final List<Offset> ORTHOGONAL = List.of(of(-1, 0), of(0, -1), of(0, 1), of(1, 0));

  /** The steps to the eight neighbours that share a side or a corner, in reading order. */
  public static final List<Offset> SURROUNDING =
      List.of(of(-1, -1), of(-1, 0), of(-1, 1), of(0, -1), of(0, 1), of(1, -1), of(1, 0), of(1, 1));

  /** Returns the offset of {@code rows} down and {@code columns} right; either may be negative. */
  public static Offset of(int rows, int columns) {
    return new Offset(rows, columns);
  }

  /**
   * Reads an offset written as {@code (-1, 2)}.
   *
   * @throws InputFormatException if the text is anything else
   */
  public static Offset parse(CharSequence text) {
    return TextCursor.readPair(text, "a number of rows", "a number of columns", Offset::new);
  }

  /** Returns the way back. */
  public Offset opposite() {
    return new Offset(Math.negateExact(rows), Math.negateExact(columns));
  }

  /** Returns the text that {@link #parse} reads. */
  public String format() {
    return "(" + rows + ", " + columns + ")";
  }

  @Override
  public int hashCode() {
    return Hashing.ofPair(rows, columns);
  }

  @Override
  public String toString() {
    return format();
  }
}
