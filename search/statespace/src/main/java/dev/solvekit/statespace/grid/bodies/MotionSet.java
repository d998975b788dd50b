package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.List;

/**
 * The motions of one body. The engine makes the built-in ones, and {@link UserMoves} the rest.
 *
 * @param ways four bits of directions for each {@link Kind}
 * @param rules how many motions of the user's give arrangements
 * @param named how many motions of the user's name their moves
 */
public record MotionSet(
    int ways, List<LeapSquares> leaps, List<LeapSquares> captures, int rules, int named) {
  /** The motions that go in directions. */
  public enum Kind {
    STEP(0),
    SLIDE(4),
    SLIDE_UNTIL_BLOCKED(8),
    TILT(12),
    ROAM(16);

    private final int shift;

    Kind(int shift) {
      this.shift = shift;
    }

    /** Returns the ways of this motion in all directions. */
    public int allWays() {
      return DirectionBits.ALL << shift;
    }
  }

  /** Returns a set of {@code directions} repeated for every kind. */
  public static int forEachKind(int directions) {
    return directions * 0x11111;
  }

  int ways(Kind kind) {
    return (ways >>> kind.shift) & DirectionBits.ALL;
  }

  /** Returns whether a body with these motions moves in {@code directions} alone. */
  boolean keepsTo(int directions) {
    return !hasJumps() && (ways & ~forEachKind(directions)) == 0;
  }

  /** Returns whether all that a move asks is that the cells on its straight way are free. */
  boolean onlyStepsOrSlides() {
    return !hasJumps() && (ways & ~(Kind.STEP.allWays() | Kind.SLIDE.allWays())) == 0;
  }

  /** Returns whether the one motion is to tilt in all directions. */
  boolean onlyTilts() {
    return !hasJumps() && ways == Kind.TILT.allWays();
  }

  /** Returns whether some of the moves follow no direction. */
  private boolean hasJumps() {
    return hasUserMotions() || hasLeaps();
  }

  public boolean hasLeaps() {
    return !leaps.isEmpty() || !captures.isEmpty();
  }

  boolean hasUserMotions() {
    return rules + named > 0;
  }

  /** Returns whether a move can sink a body on a board without holes. */
  boolean canSinkBodies() {
    return named > 0 || !captures.isEmpty();
  }

  /** Returns whether one move could be offered twice. */
  boolean mayRepeat() {
    int sources = leaps.size() + captures.size() + named;
    for (Kind kind : Kind.values()) {
      sources += kind != Kind.TILT && ways(kind) != 0 ? 1 : 0;
    }
    return rules > 0 || sources > 1;
  }
}
