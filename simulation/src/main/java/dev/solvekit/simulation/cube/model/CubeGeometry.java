package dev.solvekit.simulation.cube.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.simulation.permutation.Permutation;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Where the stickers of a cube of one size lie in space, and so how its layers move them.
 *
 * <p>The origin is the cube's middle; x points right, y up and z to the front. A sticker is two
 * units wide, which gives every sticker's centre whole coordinates. Immutable.
 */
public final class CubeGeometry {
  /** The largest cube whose stickers can all be numbered in a {@code char}, in round figures. */
  public static final int MAX_SIZE = 100;

  /** The letter of each face. */
  public static final String FACES = "URFDLB";

  private static final Vector RIGHT = new Vector(1, 0, 0);
  private static final Vector UP = new Vector(0, 1, 0);
  private static final Vector FRONT = new Vector(0, 0, 1);
  private static final Vector LEFT = RIGHT.times(-1);
  private static final Vector DOWN = UP.times(-1);
  private static final Vector BACK = FRONT.times(-1);

  /** By face: the way it looks, and the way its rows follow each other in the net. */
  private static final Vector[] OUTWARDS = {UP, RIGHT, FRONT, DOWN, LEFT, BACK};

  private static final Vector[] DOWNWARDS = {FRONT, DOWN, DOWN, BACK, DOWN, DOWN};

  private static final AtomicReferenceArray<CubeGeometry> KNOWN =
      new AtomicReferenceArray<>(MAX_SIZE + 1);

  private final int size;

  /**
   * By axis and layer, counted from 0 at U, R or F: the stickers that move, in fours. A clockwise
   * quarter turn takes each sticker of a four to the next.
   */
  private final char[][][] fours;

  private CubeGeometry(int size) {
    this.size = size;
    this.fours = new char[][][] {foursAround(UP), foursAround(RIGHT), foursAround(FRONT)};
  }

  public static CubeGeometry of(int size) {
    CubeGeometry geometry = KNOWN.get(checkSize(size));
    if (geometry == null) {
      geometry = new CubeGeometry(size);
      KNOWN.set(size, geometry);
    }
    return geometry;
  }

  public static int checkSize(int size) {
    checkArgument(
        size >= 2 && size <= MAX_SIZE, "a cube's size is from 2 to %s, not %s", MAX_SIZE, size);
    return size;
  }

  public int size() {
    return size;
  }

  public int stickerCount() {
    return 6 * size * size;
  }

  /** Returns stickers that each bear their own number, to see where moves take them. */
  public char[] numberedStickers() {
    char[] stickers = new char[stickerCount()];
    for (char sticker = 0; sticker < stickers.length; sticker++) {
      stickers[sticker] = sticker;
    }
    return stickers;
  }

  /** Makes a move, given as a {@link MoveCode} that fits this size. */
  public void turn(char[] stickers, int move) {
    int face = MoveCode.face(move);
    int first = MoveCode.firstLayer(move, size);
    int last = MoveCode.lastLayer(move, size);
    boolean fromBehind = face >= 3;
    int quarters = fromBehind ? 4 - MoveCode.quarters(move) : MoveCode.quarters(move);
    char[][] layers = fours[fromBehind ? face - 3 : face];
    for (int layer = first; layer <= last; layer++) {
      rotate(stickers, layers[fromBehind ? size - layer : layer - 1], quarters);
    }
  }

  /** Moves each sticker to its image. */
  public static void permute(char[] stickers, Permutation permutation) {
    checkArgument(
        permutation.degree() <= stickers.length,
        "the permutation moves point %s, but the cube has only %s stickers",
        permutation.degree() - 1,
        stickers.length);
    char[] before = stickers.clone();
    for (int sticker = 0; sticker < permutation.degree(); sticker++) {
      stickers[permutation.imageOf(sticker)] = before[sticker];
    }
  }

  private static void rotate(char[] stickers, char[] fours, int quarters) {
    // The places are read as one word, which a rotation by whole places turns into their targets.
    for (int i = 0; i < fours.length; i += 4) {
      long from = fours[i]
          | (long) fours[i + 1] << 16
          | (long) fours[i + 2] << 32
          | (long) fours[i + 3] << 48;
      long to = Long.rotateRight(from, quarters * Character.SIZE);
      char first = stickers[(char) from];
      char second = stickers[(char) (from >>> 16)];
      char third = stickers[(char) (from >>> 32)];
      char fourth = stickers[(char) (from >>> 48)];
      stickers[(char) to] = first;
      stickers[(char) (to >>> 16)] = second;
      stickers[(char) (to >>> 32)] = third;
      stickers[(char) (to >>> 48)] = fourth;
    }
  }

  /**
   * Returns the sticker that lies on the first of {@code faces} and touches the others: {@code URF}
   * is a corner's, and on an odd cube {@code UR} is a middle edge's and {@code U} a centre.
   */
  public int stickerOn(String faces) {
    Vector centre = OUTWARDS[FACES.indexOf(faces.charAt(0))].times(size);
    for (int i = 1; i < faces.length(); i++) {
      centre = centre.plus(OUTWARDS[FACES.indexOf(faces.charAt(i))].times(size - 1));
    }
    return stickerAt(centre);
  }

  /** Returns the sticker that takes the place of {@code sticker} when left and right swap. */
  public int mirrorImage(int sticker) {
    Vector centre = centreOf(sticker);
    return stickerAt(new Vector(-centre.x, centre.y, centre.z));
  }

  private char[][] foursAround(Vector axis) {
    char[][] layers = new char[size][4 * size + size * size];
    int[] lengths = new int[size];
    boolean[] listed = new boolean[stickerCount()];
    for (int sticker = 0; sticker < listed.length; sticker++) {
      Vector centre = centreOf(sticker);
      if (!listed[sticker] && stickerAt(centre.turnedAround(axis)) != sticker) {
        int layer = Math.min(size - 1, (size - centre.dot(axis)) / 2);
        for (int quarter = 0; quarter < 4; quarter++, centre = centre.turnedAround(axis)) {
          int next = stickerAt(centre);
          listed[next] = true;
          layers[layer][lengths[layer]++] = (char) next;
        }
      }
    }
    for (int layer = 0; layer < size; layer++) {
      layers[layer] = Arrays.copyOf(layers[layer], lengths[layer]);
    }
    return layers;
  }

  private Vector centreOf(int sticker) {
    int face = sticker / (size * size);
    int row = sticker / size % size;
    int column = sticker % size;
    return OUTWARDS[face]
        .times(size)
        .plus(DOWNWARDS[face].times(2 * row - (size - 1)))
        .plus(rightwards(face).times(2 * column - (size - 1)));
  }

  private int stickerAt(Vector centre) {
    int face = 0;
    while (centre.dot(OUTWARDS[face]) != size) {
      face++;
    }
    int row = (centre.dot(DOWNWARDS[face]) + size - 1) / 2;
    int column = (centre.dot(rightwards(face)) + size - 1) / 2;
    return (face * size + row) * size + column;
  }

  private static Vector rightwards(int face) {
    return OUTWARDS[face].cross(DOWNWARDS[face]);
  }

  private record Vector(int x, int y, int z) {
    Vector plus(Vector other) {
      return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector times(int factor) {
      return new Vector(x * factor, y * factor, z * factor);
    }

    int dot(Vector other) {
      return x * other.x + y * other.y + z * other.z;
    }

    Vector cross(Vector other) {
      return new Vector(
          y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns this vector after a quarter turn, clockwise as seen from the tip of the axis. */
    Vector turnedAround(Vector axis) {
      return axis.times(dot(axis)).plus(cross(axis));
    }
  }
}
