package dev.solvekit.simulation.cube.search;

import static dev.solvekit.simulation.cube.model.Cubies.CORNERS;
import static dev.solvekit.simulation.cube.model.Cubies.FIRST_SLICE_EDGE;

import dev.solvekit.simulation.cube.model.Cubies;

/** An aspect of a placement, numbered from 0. It is read from the leading spots alone. */
enum Coordinate {
  /** The orientation of the corner in each slot; the last follows from the others. */
  TWIST(2187, FaceTurns.ALL),
  /** The orientation of the edge in each slot; the last follows from the others. */
  FLIP(2048, FaceTurns.ALL),
  /** Which four of the twelve slots hold the slice's edges. */
  SLICE(495, FaceTurns.ALL),
  /** The slice, and the orientations of its four edges in the order of their slots. */
  ORIENTED_SLICE(495 * 16, FaceTurns.ALL),
  FLIP_AND_SLICE(2048 * 495, FaceTurns.ALL),

  // These have a meaning only in phase two.
  CORNER_ORDER(40_320, FaceTurns.PHASE_TWO),
  /** The order of the eight edges of U and D. */
  EDGE_ORDER(40_320, FaceTurns.PHASE_TWO),
  SLICE_ORDER(24, FaceTurns.PHASE_TWO),
  /** Which four of the eight slots hold the corners of U, and whether the corners' order is odd. */
  CORNER_SPLIT(140, FaceTurns.PHASE_TWO),
  /** Which four of the eight slots hold the edges of U, and the order of the slice. */
  EDGE_SPLIT(70 * 24, FaceTurns.PHASE_TWO),

  // The 2x2 cube, whose anchor is at home.
  POCKET_ORDER(5040, FaceTurns.UP_RIGHT_FRONT),
  POCKET_TWIST(729, FaceTurns.UP_RIGHT_FRONT);

  /** By spot, what a leading sticker there adds to the twist or the flip. */
  private static final int[] WEIGHTS = new int[Cubies.SPOTS];

  /** By spot, the bit of its slot among the corners or among the edges. */
  private static final int[] SLOT_BITS = new int[Cubies.SPOTS];

  /** By set of four slots, its place among such sets in ascending order. */
  private static final char[] SET_NUMBERS = new char[1 << 12];

  static {
    for (int spot = 0; spot < Cubies.SPOTS; spot++) {
      boolean isCorner = Cubies.slot(spot) < CORNERS;
      int place = Cubies.slot(spot) - (isCorner ? 0 : CORNERS);
      WEIGHTS[spot] = Cubies.orientation(spot) * (int) Math.pow(isCorner ? 3 : 2, place);
      SLOT_BITS[spot] = 1 << place;
    }
    char next = 0;
    for (int set = 0; set < SET_NUMBERS.length; set++) {
      if (Integer.bitCount(set) == 4) {
        SET_NUMBERS[set] = next++;
      }
    }
  }

  final int size;

  /** The turns under which it is followed. They reach every value. */
  final int turns;

  Coordinate(int size, int turns) {
    this.size = size;
    this.turns = turns;
  }

  /** Returns room for as many leading spots as this coordinate reads. */
  byte[] newPlacement() {
    boolean cornersOnly =
        this == TWIST || this == CORNER_ORDER || this == POCKET_ORDER || this == POCKET_TWIST;
    return new byte[cornersOnly ? CORNERS : Cubies.SLOTS];
  }

  int of(byte[] placement) {
    return switch (this) {
      case TWIST -> weight(placement, 0, CORNERS) % 2187;
      case FLIP -> weight(placement, CORNERS, Cubies.SLOTS) % 2048;
      case SLICE -> slotsOfFour(placement, FIRST_SLICE_EDGE);
      case ORIENTED_SLICE -> SLICE.of(placement) * 16 + sliceFlips(placement);
      case FLIP_AND_SLICE -> SLICE.of(placement) * FLIP.size + FLIP.of(placement);
      case CORNER_ORDER -> order(placement, 0, CORNERS);
      case EDGE_ORDER -> order(placement, CORNERS, FIRST_SLICE_EDGE);
      case SLICE_ORDER -> order(placement, FIRST_SLICE_EDGE, Cubies.SLOTS);
      case CORNER_SPLIT -> 2 * slotsOfFour(placement, 0) + cornerParity(placement);
      case EDGE_SPLIT -> 24 * slotsOfFour(placement, CORNERS) + SLICE_ORDER.of(placement);
      case POCKET_ORDER -> order(placement, 0, Cubies.ANCHOR);
      case POCKET_TWIST -> weight(placement, 0, CORNERS) % 729;
    };
  }

  private static int weight(byte[] placement, int from, int to) {
    int sum = 0;
    for (int piece = from; piece < to; piece++) {
      sum += WEIGHTS[placement[piece]];
    }
    return sum;
  }

  private static int slotsOfFour(byte[] placement, int firstPiece) {
    int set = 0;
    for (int piece = firstPiece; piece < firstPiece + 4; piece++) {
      set |= SLOT_BITS[placement[piece]];
    }
    return SET_NUMBERS[set];
  }

  private static int sliceFlips(byte[] placement) {
    int slots = 0;
    for (int piece = FIRST_SLICE_EDGE; piece < Cubies.SLOTS; piece++) {
      slots |= SLOT_BITS[placement[piece]];
    }
    int flips = 0;
    for (int piece = FIRST_SLICE_EDGE; piece < Cubies.SLOTS; piece++) {
      int earlier = Integer.bitCount(slots & (SLOT_BITS[placement[piece]] - 1));
      flips |= Cubies.orientation(placement[piece]) << earlier;
    }
    return flips;
  }

  /** Each piece gives one digit: how many of the pieces before it lie in later slots. */
  private static int order(byte[] placement, int from, int to) {
    int taken = 0;
    int number = 0;
    int digitValue = 1;
    for (int piece = from; piece < to; piece++) {
      int slotBit = SLOT_BITS[placement[piece]];
      number += digitValue * Integer.bitCount(taken & -slotBit);
      digitValue *= piece - from + 1;
      taken |= slotBit;
    }
    return number;
  }

  private static int cornerParity(byte[] placement) {
    int taken = 0;
    int inversions = 0;
    for (int piece = 0; piece < CORNERS; piece++) {
      inversions += Integer.bitCount(taken & -SLOT_BITS[placement[piece]]);
      taken |= SLOT_BITS[placement[piece]];
    }
    return inversions % 2;
  }
}
