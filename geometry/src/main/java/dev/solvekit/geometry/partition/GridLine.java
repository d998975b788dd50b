package dev.solvekit.geometry.partition;

import java.util.Locale;

/**
 * A line of cells whose position, from {@code first} to {@code last}, a {@link FairPartition} is to
 * find. It is a variable, so it equals only itself. Immutable and thread-safe.
 *
 * <pre>{@code
 * GridLine cut = GridLine.column(1, 2);
 * FairPartition.Split halves = FairPartition.along(cut)
 *     .part(cut.before())
 *     .part(cut.from())
 *     .solve(IntGrid.parse("1 2 3"))
 *     .orElseThrow(); // a gap of 0
 * }</pre>
 */
public final class GridLine {
  enum Kind {
    ROW(0),
    COLUMN(2),
    DIAGONAL(4),
    ANTIDIAGONAL(6);

    /** The border of a {@link MovingRegion} at which this kind of line begins; the next ends it. */
    final int firstBorder;

    Kind(int firstBorder) {
      this.firstBorder = firstBorder;
    }
  }

  /** The cells on one side of a line. Immutable. */
  public static final class Side {
    final GridLine line;

    /** Whether the side ends at the line, and so grows with its position. */
    final boolean isBefore;

    /** Where the side begins or ends, from the line's position. */
    final int shift;

    private Side(GridLine line, boolean isBefore, int shift) {
      this.line = line;
      this.isBefore = isBefore;
      this.shift = shift;
    }
  }

  /** Far beyond any grid, and small enough that three positions add up in an {@code int}. */
  private static final int LIMIT = 1 << 29;

  final Kind kind;
  final int first;
  final int last;

  private GridLine(Kind kind, int first, int last) {
    if (first < -LIMIT || last > LIMIT) {
      throw new IllegalArgumentException(
          "a line lies within " + LIMIT + " of 0, not from " + first + " to " + last);
    }
    this.kind = kind;
    this.first = first;
    this.last = last;
  }

  /** Returns a line whose cells have one {@code row}. */
  public static GridLine row(int first, int last) {
    return new GridLine(Kind.ROW, first, last);
  }

  /** Returns a line whose cells have one {@code column}. */
  public static GridLine column(int first, int last) {
    return new GridLine(Kind.COLUMN, first, last);
  }

  /** Returns a line whose cells have one {@code row - column}. */
  public static GridLine diagonal(int first, int last) {
    return new GridLine(Kind.DIAGONAL, first, last);
  }

  /** Returns a line whose cells have one {@code row + column}. */
  public static GridLine antidiagonal(int first, int last) {
    return new GridLine(Kind.ANTIDIAGONAL, first, last);
  }

  /** Returns the cells whose number is less than the line's. */
  public Side before() {
    return new Side(this, true, -1);
  }

  /** Returns the cells before the line or on it. */
  public Side upTo() {
    return new Side(this, true, 0);
  }

  /** Returns the cells on the line or after it. */
  public Side from() {
    return new Side(this, false, 0);
  }

  /** Returns the cells whose number is greater than the line's. */
  public Side after() {
    return new Side(this, false, 1);
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + " " + first + ".." + last;
  }
}
