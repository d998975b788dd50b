package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.core.CharGrid;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.cube.model.CubeDefinition;
import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.Cubies;
import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The stickers of a cube from 2x2 to 100x100, each with the letter of its colour.
 *
 * <pre>{@code
 * Cube cube = Cube.solved(3).apply(Algorithm.parse("[R, U] M2"));
 * cube.format();                           // 54 facelets in the letters URFDLB
 * cube.withColours("WRGYOB").face(Face.UP); // three rows of three colours
 * }</pre>
 *
 * <p>A cube can hold any colouring, also one that no moves lead to. Applying anything copies the
 * stickers once; {@link MutableCube} does not. Cubes are equal if they show the same letters.
 * Immutable and thread-safe.
 */
public final class Cube {
  /** The most layers that a cube can have. */
  public static final int MAX_SIZE = CubeGeometry.MAX_SIZE;

  private final CubeGeometry geometry;
  private final String colours;

  /** For each sticker, the index of its letter in {@link #colours}: the face where it belongs. */
  private final char[] stickers;

  Cube(CubeGeometry geometry, String colours, char[] stickers) {
    this.geometry = geometry;
    this.colours = colours;
    this.stickers = stickers;
  }

  /** Returns the solved cube of {@code size}, each face in the colour of its own letter. */
  public static Cube solved(int size) {
    CubeGeometry geometry = CubeGeometry.of(size);
    char[] stickers = new char[geometry.stickerCount()];
    for (char face = 1; face < 6; face++) {
      Arrays.fill(stickers, face * size * size, (face + 1) * size * size, face);
    }
    return new Cube(geometry, CubeGeometry.FACES, stickers);
  }

  /**
   * Returns a cube of size 2 or 3 that face turns can solve, each as likely as any other. The
   * centres are at home, or on size 2 the corner DBL.
   */
  public static Cube random(int size, RandomGenerator random) {
    checkArgument(size == 2 || size == 3, "only sizes 2 and 3 have random states, not %s", size);
    byte[] placement = Cubies.random(size, random);
    Cube cube = solved(size);
    for (int spot = 0; spot < Cubies.SPOTS; spot++) {
      if (Cubies.slot(spot) < Cubies.slotsOn(size)) {
        cube.stickers[Cubies.sticker(placement[spot], size)] = (char) Cubies.face(spot);
      }
    }
    return new Cube(cube.geometry, cube.colours, cube.stickers);
  }

  /**
   * Reads facelets in any six letters; white space is skipped, and their number gives the size. The
   * letters URFDLB stand for their own faces. Any others are matched to faces by the centres, or by
   * the corners where the centres don't tell.
   *
   * @throws InputFormatException if the facelets fill no cube, or are not of six colours
   */
  public static Cube parse(CharSequence facelets) {
    return new FaceletReader(facelets).inAnyColours();
  }

  /**
   * Reads facelets whose six {@code colours} belong on the faces U, R, F, D, L and B in that order.
   *
   * @throws InputFormatException if the facelets fill no cube, or hold another letter
   */
  public static Cube parse(CharSequence facelets, String colours) {
    return new FaceletReader(facelets).in(FaceletReader.checkColours(colours));
  }

  /** Returns the number of layers. */
  public int size() {
    return geometry.size();
  }

  /** Returns the six colours' letters, in the order of the faces where they belong. */
  public String colours() {
    return colours;
  }

  /** Returns this cube with other letters, such as {@code WRGYOB}, in place of its colours. */
  public Cube withColours(String colours) {
    return new Cube(geometry, FaceletReader.checkColours(colours), stickers);
  }

  /**
   * Returns this cube after a move.
   *
   * @throws IllegalArgumentException if this cube lacks a layer that the move turns
   */
  public Cube apply(CubeMove move) {
    char[] turned = stickers.clone();
    geometry.turn(turned, move.codeOn(size()));
    return new Cube(geometry, colours, turned);
  }

  /**
   * Returns this cube after an algorithm.
   *
   * @throws IllegalArgumentException if this cube lacks a layer that a move turns; for an algorithm
   *     that was parsed, an {@link InputFormatException} with the move's place in the text
   */
  public Cube apply(Algorithm algorithm) {
    char[] turned = stickers.clone();
    algorithm.termOn(size()).turn(turned, geometry);
    return new Cube(geometry, colours, turned);
  }

  /**
   * Returns this cube with each sticker moved to its image, whether or not moves could do that.
   *
   * @throws IllegalArgumentException if the permutation moves a point that is no sticker
   */
  public Cube apply(Permutation permutation) {
    char[] moved = stickers.clone();
    CubeGeometry.permute(moved, permutation);
    return new Cube(geometry, colours, moved);
  }

  /** Returns the colour of one sticker. Rows and columns count from 0, as the net shows them. */
  public char get(Face face, int row, int column) {
    int size = size();
    checkArgument(
        row >= 0 && row < size && column >= 0 && column < size,
        "sticker (%s, %s) is outside a face of size %s",
        row,
        column,
        size);
    return letterOf((face.number() * size + row) * size + column);
  }

  /** Returns the colours of one face, as the net shows them. */
  public CharGrid face(Face face) {
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < size(); row++) {
      for (int column = 0; column < size(); column++) {
        rows.append(get(face, row, column));
      }
      rows.append('\n');
    }
    return CharGrid.parse(rows);
  }

  /** Returns whether every face is of one colour, and no two of the same. */
  public boolean isSolved() {
    return isSolved(stickers);
  }

  static boolean isSolved(char[] stickers) {
    int perFace = stickers.length / 6;
    int coloursSeen = 0;
    for (int first = 0; first < stickers.length; first += perFace) {
      int last = first + perFace - 1;
      if (!Arrays.equals(stickers, first, last, stickers, first + 1, last + 1)) {
        return false;
      }
      coloursSeen |= 1 << stickers[first];
    }
    return Integer.bitCount(coloursSeen) == 6;
  }

  /**
   * Returns why no moves can solve this cube, or nothing if some can.
   *
   * @throws UnsupportedOperationException if the size is above 3
   */
  public Optional<CubeFault> fault() {
    if (size() > 3) {
      throw new UnsupportedOperationException("only sizes 2 and 3 can be checked, not " + size());
    }
    return Optional.ofNullable(new FaultFinder(this).firstFault());
  }

  /**
   * Returns the puzzle of this size, whatever this cube's colours, for partial goals and restricted
   * moves. Its moves turn each single layer but a middle one: {@code U R F D L B}, {@code 2U} and
   * so on. Unlike a cube, it is solved only if it is also held as {@link #solved} is.
   *
   * <table>
   *   <caption>Sets</caption>
   *   <tr><td>{@code CORNER}<td>URF UFL ULB UBR DFR DLF DRB DBL
   *   <tr><td>{@code EDGE}<td>on an odd cube: UR UF UL UB DR DF DL DB FR FL BL BR
   *   <tr><td>{@code CENTRE}<td>on an odd cube: U R F D L B
   *   <tr><td>{@code WING_1} ...<td>the 24 edge pieces like the one in that column of U's top row
   *   <tr><td>{@code CENTRE_1_1} ...<td>the 24 centres like the one in that row and column of U
   * </table>
   */
  public PermutationPuzzle definition() {
    return CubeDefinition.of(geometry, CubeDefinition.layerTurns(size()));
  }

  /**
   * Returns the {@link #definition()} with other moves: one for the layers of each of
   * {@code moves}, such as {@code M U Rw}.
   */
  public PermutationPuzzle definition(Algorithm moves) {
    return CubeDefinition.of(
        geometry, moves.moves().stream().mapToInt(move -> move.codeOn(size())).toArray());
  }

  /**
   * Returns this cube as a position of a {@link #definition()} of its size.
   *
   * @throws IllegalArgumentException if its stickers do not make up the pieces of that puzzle
   */
  public PuzzlePosition positionIn(PermutationPuzzle definition) {
    return CubeDefinition.positionOf(definition, size(), stickers);
  }

  /** Returns a copy that turns in place. */
  public MutableCube toMutable() {
    return new MutableCube(geometry, colours, stickers.clone());
  }

  /** Returns the face where the colour of {@code sticker} belongs. */
  int homeOf(int sticker) {
    return stickers[sticker];
  }

  char letterOf(int sticker) {
    return colours.charAt(stickers[sticker]);
  }

  /** Returns the facelets that {@link #parse} reads, on one line. */
  public String format() {
    char[] letters = new char[stickers.length];
    for (int sticker = 0; sticker < letters.length; sticker++) {
      letters[sticker] = letterOf(sticker);
    }
    return new String(letters);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cube cube
        && (colours.equals(cube.colours)
            ? Arrays.equals(stickers, cube.stickers)
            : format().equals(cube.format()));
  }

  @Override
  public int hashCode() {
    return format().hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
