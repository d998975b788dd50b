package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.grid.board.DirectionBits;
import dev.solvekit.statespace.grid.board.LeapSquares;
import java.util.List;

/**
 * The built-in motions of one body.
 *
 * @param ways four bits of directions for each {@link Kind}
 * @param hasRules whether the body also has motions of the user's own
 */
public record MotionSet(
    int ways, List<LeapSquares> leaps, List<LeapSquares> captures, boolean hasRules) {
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
  boolean hasJumps() {
    return hasRules || !leaps.isEmpty() || !captures.isEmpty();
  }
}
