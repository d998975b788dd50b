package dev.solvekit.simulation.cube.model;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The twenty moving pieces of a 3x3 cube, of which a 2x2 cube has the eight corners.
 *
 * <p>A <i>slot</i> is a piece's place, and a <i>spot</i> is a sticker's. A slot's spots follow the
 * letters of its name, clockwise round a corner, and the first is its <i>leading</i> spot:
 *
 * <pre>
 *             corners    edges
 *   slot      0 .. 7     8 .. 19
 *   1st spot  0 .. 7     8 .. 19
 *   2nd spot  20 .. 27   28 .. 39
 *   3rd spot  40 .. 47
 * </pre>
 *
 * <p>A <i>placement</i> is a {@code byte[48]} that tells, for the sticker that belongs on each
 * spot, the spot where it is. A move or a symmetry is a placement too: what it does to a solved
 * cube. The first twenty entries decide the rest, and are all that a search needs to carry along.
 */
public final class Cubies {
  public static final int CORNERS = 8;
  public static final int SLOTS = 20;
  public static final int SPOTS = 48;

  /** The edges from this slot on form the slice between U and D. */
  public static final int FIRST_SLICE_EDGE = 16;

  /** The corner that U, R and F turns leave alone. */
  public static final int ANCHOR = 7;

  /** The home of a piece that no cube has. */
  public static final int NONE = SPOTS;

  private static final String[] NAMES =
      "URF UFL ULB UBR DFR DLF DRB DBL UR UF UL UB DR DF DL DB FR FL BL BR".split(" ", -1);

  /** By size and spot, the sticker's number. */
  private static final int[][] STICKERS = {{}, {}, stickersOf(2), stickersOf(3)};

  private static final int[] SPOT_OF_STICKER = spotsOfStickers();

  /** By the faces of a spot and of the next two round its slot, that spot, or {@link #NONE}. */
  private static final byte[] HOMES = homes();

  private Cubies() {}

  public static int slot(int spot) {
    return spot % SLOTS;
  }

  /** Returns how many steps {@code spot} lies from the leading spot of its slot. */
  public static int orientation(int spot) {
    return spot / SLOTS;
  }

  public static int spotsIn(int slot) {
    return slot < CORNERS ? 3 : 2;
  }

  /** Returns the spot that lies {@code steps} further round the same slot. */
  public static int spotAfter(int spot, int steps) {
    return slot(spot) + (orientation(spot) + steps) % spotsIn(slot(spot)) * SLOTS;
  }

  /** Returns the number of slots on a cube of size 2 or 3. */
  public static int slotsOn(int size) {
    return size == 2 ? CORNERS : SLOTS;
  }

  public static String name(int slot) {
    return NAMES[slot];
  }

  public static int face(int spot) {
    return STICKERS[3][spot] / 9;
  }

  /** Returns the number of the sticker in the middle of a face of the 3x3 cube. */
  public static int centre(int face) {
    return 9 * face + 4;
  }

  /** Returns the number of the sticker on {@code spot}, which a cube of this size must have. */
  public static int sticker(int spot, int size) {
    return size <= 3 ? STICKERS[size][spot] : CubeGeometry.of(size).stickerOn(facesFrom(spot));
  }

  /**
   * Returns the spot where the first sticker of a corner with these colours, read clockwise,
   * belongs, or {@link #NONE}. A colour is the number of its face.
   */
  public static int homeOfCorner(int first, int second, int third) {
    return first == third ? NONE : HOMES[homeKey(first, second, third)];
  }

  /** Like {@link #homeOfCorner}, for an edge. */
  public static int homeOfEdge(int first, int second) {
    return HOMES[homeKey(first, second, first)];
  }

  private static int homeKey(int first, int second, int third) {
    return (first * 6 + second) * 6 + third;
  }

  public static byte[] solved() {
    byte[] placement = new byte[SPOTS];
    for (byte spot = 0; spot < SPOTS; spot++) {
      placement[spot] = spot;
    }
    return placement;
  }

  /** Returns one of the placements that turns can reach, each as likely as any other. */
  public static byte[] random(int size, RandomGenerator random) {
    byte[] placement = solved();
    shuffle(placement, 0, size == 2 ? ANCHOR : CORNERS, random);
    if (size == 3) {
      shuffle(placement, CORNERS, SLOTS, random);
      if (isOdd(placement)) {
        swap(placement, CORNERS, CORNERS + 1);
      }
    }
    return placement;
  }

  private static void shuffle(byte[] placement, int from, int to, RandomGenerator random) {
    for (int piece = from + 1; piece < to; piece++) {
      swap(placement, piece, from + random.nextInt(piece - from + 1));
    }
    int spots = spotsIn(from);
    for (int piece = from; piece < to - 1; piece++) {
      place(placement, piece, spotAfter(placement[piece], random.nextInt(spots)));
    }
    int missing = Math.floorMod(-totalOrientation(placement, from, to), spots);
    place(placement, to - 1, spotAfter(placement[to - 1], missing));
  }

  private static void swap(byte[] placement, int piece, int other) {
    int spot = placement[piece];
    place(placement, piece, placement[other]);
    place(placement, other, spot);
  }

  /** Puts {@code piece} into {@code placement} with its leading sticker on {@code spot}. */
  public static void place(byte[] placement, int piece, int spot) {
    for (int step = 0; step < spotsIn(piece); step++) {
      placement[spotAfter(piece, step)] = (byte) spotAfter(spot, step);
    }
  }

  /** Returns what a {@link MoveCode} does to the pieces. */
  public static byte[] ofMove(int move) {
    char[] origins = CubeGeometry.of(3).numberedStickers();
    CubeGeometry.of(3).turn(origins, move);
    byte[] placement = new byte[SPOTS];
    for (byte spot = 0; spot < SPOTS; spot++) {
      placement[SPOT_OF_STICKER[origins[sticker(spot, 3)]]] = spot;
    }
    return placement;
  }

  /** Returns the swap of left and right. */
  public static byte[] mirror() {
    byte[] placement = new byte[SPOTS];
    for (int spot = 0; spot < SPOTS; spot++) {
      placement[spot] = (byte) SPOT_OF_STICKER[CubeGeometry.of(3).mirrorImage(sticker(spot, 3))];
    }
    return placement;
  }

  /** Returns {@code first} followed by {@code second}. */
  public static byte[] product(byte[] first, byte[] second) {
    return multiply(first, second, new byte[SPOTS]);
  }

  /** Fills {@code product}, whole or of leading spots only, with first followed by second. */
  public static byte[] multiply(byte[] first, byte[] second, byte[] product) {
    for (int spot = 0; spot < product.length; spot++) {
      product[spot] = second[first[spot]];
    }
    return product;
  }

  public static byte[] inverse(byte[] placement) {
    byte[] inverse = new byte[SPOTS];
    for (byte spot = 0; spot < SPOTS; spot++) {
      inverse[placement[spot]] = spot;
    }
    return inverse;
  }

  /** Returns the sum of the orientations of the pieces from {@code from} up to {@code to}. */
  public static int totalOrientation(byte[] placement, int from, int to) {
    int total = 0;
    for (int piece = from; piece < to; piece++) {
      total += orientation(placement[piece]);
    }
    return total;
  }

  /** Returns whether an odd number of swaps, of corners and edges together, sorts the pieces. */
  public static boolean isOdd(byte[] placement) {
    int taken = 0;
    int inversions = 0;
    for (int piece = 0; piece < SLOTS; piece++) {
      inversions += Integer.bitCount(taken >>> slot(placement[piece]));
      taken |= 1 << slot(placement[piece]);
    }
    return inversions % 2 == 1;
  }

  /** Returns the name of the spot's slot, starting at the spot's own face. */
  private static String facesFrom(int spot) {
    String name = NAMES[slot(spot)];
    return name.repeat(2).substring(orientation(spot), orientation(spot) + name.length());
  }

  private static int[] stickersOf(int size) {
    int[] stickers = new int[SPOTS];
    for (int spot = 0; spot < SPOTS; spot++) {
      if (slot(spot) < slotsOn(size)) {
        stickers[spot] = CubeGeometry.of(size).stickerOn(facesFrom(spot));
      }
    }
    return stickers;
  }

  private static byte[] homes() {
    byte[] homes = new byte[6 * 6 * 6];
    Arrays.fill(homes, (byte) NONE);
    for (byte spot = 0; spot < SPOTS; spot++) {
      homes[homeKey(face(spot), face(spotAfter(spot, 1)), face(spotAfter(spot, 2)))] = spot;
    }
    return homes;
  }

  private static int[] spotsOfStickers() {
    int[] spots = new int[CubeGeometry.of(3).stickerCount()];
    for (int spot = 0; spot < SPOTS; spot++) {
      spots[sticker(spot, 3)] = spot;
    }
    return spots;
  }
}
