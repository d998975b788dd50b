package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.Offset;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A jump to a cell, by way of squares that must be bare floor: no wall, hole or other body. It
 * clears everything else, fences included. The janggi elephant has two such squares:
 *
 * <pre>
 *   . . L      E leaps to L, unless something is on 1 or 2
 *   . 2 .
 *   1 . .
 *   E . .
 * </pre>
 *
 * <pre>{@code
 * List<Leap> camel = Leap.to(Offset.of(1, 3)).inAllDirections();
 * Maze desert = Maze.on(Board.of(8, 8)).leaps(camel);
 * }</pre>
 *
 * <p>Immutable.
 */
public final class Leap {
  /** The eight leaps of a chess knight, which nothing blocks. */
  public static final List<Leap> KNIGHT = to(Offset.of(-2, 1)).inAllDirections();

  /** The eight leaps of a xiangqi horse: a knight's, blocked on the first, straight step. */
  public static final List<Leap> XIANGQI_HORSE =
      to(Offset.of(-2, 1), Offset.of(-1, 0)).inAllDirections();

  /** The eight leaps of a janggi elephant: one step straight, then two diagonally outward. */
  public static final List<Leap> JANGGI_ELEPHANT =
      to(Offset.of(-3, 2), Offset.of(-1, 0), Offset.of(-2, 1)).inAllDirections();

  final LeapSquares squares;

  private Leap(Offset landing, Offset[] passes) {
    squares = new LeapSquares(landing, passes);
  }

  /** Returns the leap to {@code landing} by way of {@code passes}, all seen from its start. */
  public static Leap to(Offset landing, Offset... passes) {
    Offset start = Offset.of(0, 0);
    checkArgument(!landing.equals(start), "a leap must not land where it starts");
    checkArgument(!List.of(passes).contains(start), "a leap must not pass where it starts");
    return new Leap(landing, passes.clone());
  }

  /** Returns where this leap lands, seen from its start. */
  public Offset landing() {
    return squares.landing;
  }

  /** Returns the squares that can block this leap, seen from its start. */
  public List<Offset> passes() {
    return List.of(squares.passes);
  }

  /** Returns this leap turned and mirrored in every way: up to eight different leaps. */
  public List<Leap> inAllDirections() {
    Set<Leap> all = new LinkedHashSet<>();
    for (int symmetry = 0; symmetry < 8; symmetry++) {
      Offset[] images = new Offset[squares.passes.length];
      for (int i = 0; i < images.length; i++) {
        images[i] = image(squares.passes[i], symmetry);
      }
      all.add(to(image(landing(), symmetry), images));
    }
    return List.copyOf(all);
  }

  /** The three bits of {@code symmetry} mirror the columns, mirror the rows, and swap the two. */
  private static Offset image(Offset offset, int symmetry) {
    int columns = (symmetry & 1) == 0 ? offset.columns() : -offset.columns();
    int rows = (symmetry & 2) == 0 ? offset.rows() : -offset.rows();
    return (symmetry & 4) == 0 ? Offset.of(rows, columns) : Offset.of(columns, rows);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Leap leap
        && landing().equals(leap.landing())
        && passes().equals(leap.passes());
  }

  @Override
  public int hashCode() {
    return Objects.hash(landing(), passes());
  }

  @Override
  public String toString() {
    return passes().isEmpty() ? landing().toString() : landing() + " past " + passes();
  }
}
