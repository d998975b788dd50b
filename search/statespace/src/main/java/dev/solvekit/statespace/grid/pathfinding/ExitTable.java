package dev.solvekit.statespace.grid.pathfinding;

import static dev.solvekit.statespace.grid.pathfinding.Compass.bit;
import static dev.solvekit.statespace.grid.pathfinding.Compass.has;
import static dev.solvekit.statespace.grid.pathfinding.Compass.isDiagonal;

/**
 * A cell's exits, by the direction that it was entered in and the set of its open neighbours.
 *
 * <p>These are the pruning rules of jump-point search (Harabor and Grastien, 2011). Of equally
 * cheap routes, only the one that takes its diagonal steps first is searched, or without diagonals
 * its vertical ones. So a route turns away from that order only where a wall {@code #} kept it from
 * turning earlier. The exits of {@code x}, entered from the left:
 *
 * <pre>
 *   no cutting     corners may be cut     no diagonals
 *     # ↑ ↗              . # ↗                # ↑ .
 *     → x →              → x →                → x →
 * </pre>
 */
public final class ExitTable {
  /** Stands for the direction into a start, which has every exit that its neighbours allow. */
  static final int START = Compass.COUNT;

  /** The number of sides for which no diagonal step is allowed, as it has only two. */
  public static final int NO_DIAGONALS = 3;

  private final int sidesNeeded;
  private final boolean prunes;
  private final byte[] exits = new byte[(START + 1) << Byte.SIZE];

  /**
   * Takes how many of the two cells beside a diagonal step must be open, and whether costs are such
   * that the rules of pruning hold.
   */
  public ExitTable(int sidesNeeded, boolean prunes) {
    this.sidesNeeded = sidesNeeded;
    this.prunes = prunes;
    for (int open = 0; open < 1 << Byte.SIZE; open++) {
      int allowed = allowed(open);
      for (int entered = 0; entered <= START; entered++) {
        int wanted =
            prunes && entered != START ? natural(entered) | forced(entered, open) : allowed;
        exits[entered << Byte.SIZE | open] = (byte) (wanted & allowed);
      }
    }
  }

  int exits(int entered, int openNeighbours) {
    return Byte.toUnsignedInt(exits[entered << Byte.SIZE | openNeighbours]);
  }

  boolean prunes() {
    return prunes;
  }

  boolean hasDiagonals() {
    return sidesNeeded != NO_DIAGONALS;
  }

  /** Whether two cells that touch at a corner are joined, with walls on both sides. */
  boolean squeezes() {
    return sidesNeeded == 0;
  }

  /** Returns the directions that are scanned. The others are walked. */
  int scanned() {
    int horizontal = bit(2) | bit(6);
    return !prunes ? 0 : hasDiagonals() ? horizontal | bit(0) | bit(4) : horizontal;
  }

  private int allowed(int open) {
    int allowed = open;
    for (int diagonal = 1; diagonal < Compass.COUNT; diagonal += 2) {
      if (Integer.bitCount(open & (bit(diagonal - 1) | bit(diagonal + 1))) < sidesNeeded) {
        allowed &= ~bit(diagonal);
      }
    }
    return allowed;
  }

  /** The exits in open country. */
  private int natural(int entered) {
    int turn = has(scanned(), entered) ? 0 : hasDiagonals() ? 1 : 2;
    return bit(entered - turn) | bit(entered) | bit(entered + turn);
  }

  private int forced(int entered, int open) {
    boolean cutsCorners = sidesNeeded < 2;
    int forced = 0;
    for (int side = -1; side <= 1; side += 2) {
      boolean wallBeside = !has(open, entered + 2 * side);
      boolean wallBehind = !has(open, entered + 3 * side);
      if (isDiagonal(entered)) {
        forced |= cutsCorners && wallBehind ? bit(entered + 2 * side) : 0;
      } else if (cutsCorners) {
        forced |= wallBeside ? bit(entered + side) : 0;
      } else {
        forced |= wallBehind ? bit(entered + side) | bit(entered + 2 * side) : 0;
      }
    }
    return forced;
  }
}
