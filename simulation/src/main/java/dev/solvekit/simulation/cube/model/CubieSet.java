package dev.solvekit.simulation.cube.model;

import dev.solvekit.simulation.permutation.Permutation;
import dev.solvekit.simulation.twisty.PermutationPuzzle;
import dev.solvekit.simulation.twisty.PuzzlePosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The pieces of a cube that can take each other's places, as a set of a puzzle. Immutable. */
public final class CubieSet {
  private final String name;
  private final int orientations;
  private final int perFace;

  /**
   * By place, its stickers. A piece has orientation <i>i</i> if its first lies on the <i>i</i>th.
   */
  private final int[][] stickers;

  private CubieSet(String name, int orientations, int size, int[][] stickers) {
    this.name = name;
    this.orientations = orientations;
    this.perFace = size * size;
    this.stickers = stickers;
  }

  /** Returns all sets of a cube of {@code size}. */
  public static List<CubieSet> allOf(int size) {
    List<CubieSet> sets = new ArrayList<>(List.of(ofSlots("CORNER", 0, Cubies.CORNERS, size)));
    if (size % 2 == 1) {
      sets.add(ofSlots("EDGE", Cubies.CORNERS, Cubies.SLOTS, size));
    }
    List<char[]> rotations = rotationsOf(CubeGeometry.of(size));
    for (int column = 1; column < size / 2; column++) {
      // The top row of U lies along the top row of B, which is numbered from the other end.
      sets.add(
          ofImages("WING_" + column, size, rotations, column, 5 * size * size + size - 1 - column));
    }
    for (int row = 1; row < size / 2; row++) {
      for (int column = 1; column < (size + 1) / 2; column++) {
        sets.add(ofImages("CENTRE_" + row + "_" + column, size, rotations, row * size + column));
      }
    }
    if (size % 2 == 1) {
      sets.add(ofImages("CENTRE", size, rotations, size * size / 2));
    }
    return sets;
  }

  private static CubieSet ofSlots(String name, int from, int to, int size) {
    int sides = Cubies.spotsIn(from);
    int[][] stickers = IntStream.range(from, to)
        .mapToObj(slot -> IntStream.range(0, sides)
            .map(side -> Cubies.sticker(Cubies.spotAfter(slot, side), size))
            .toArray())
        .toArray(int[][]::new);
    return new CubieSet(name, sides, size, stickers);
  }

  /** The places are all that rotations make of one, in the order of their first stickers. */
  private static CubieSet ofImages(String name, int size, List<char[]> rotations, int... one) {
    int[][] stickers = rotations.stream()
        .map(rotation ->
            Arrays.stream(one).mapToObj(sticker -> (int) rotation[sticker]).toList())
        .distinct()
        .sorted(Comparator.comparing(place -> place.get(0)))
        .map(place -> place.stream().mapToInt(sticker -> sticker).toArray())
        .toArray(int[][]::new);
    return new CubieSet(name, 1, size, stickers);
  }

  /** Each of the six faces goes on top in turn, by x and z by turns, and is spun four times. */
  private static List<char[]> rotationsOf(CubeGeometry geometry) {
    List<char[]> rotations = new ArrayList<>();
    char[] origins = geometry.numberedStickers();
    for (int top = 0; top < 6; top++) {
      for (int spin = 0; spin < 4; spin++) {
        rotations.add(origins.clone());
        geometry.turn(origins, MoveCode.rotation(0, 1));
      }
      geometry.turn(origins, MoveCode.rotation(1 + top % 2, 1));
    }
    return rotations;
  }

  /** Adds this set and its solved position. Pieces that look alike have their first's number. */
  public PermutationPuzzle.Builder addTo(PermutationPuzzle.Builder puzzle) {
    int[] pieces = new int[stickers.length];
    read(sticker -> sticker / perFace, pieces, new int[pieces.length]);
    return puzzle.set(name, stickers.length, orientations).solved(name, pieces);
  }

  /** Adds what a move does to this set, given where it sends each sticker. */
  public PermutationPuzzle.Builder addMove(
      PermutationPuzzle.Builder puzzle, String move, Permutation images) {
    int[] targets = IntStream.range(0, stickers.length).toArray();
    int[] twists = new int[stickers.length];
    boolean changes = false;
    for (int place = 0; place < stickers.length; place++) {
      int image = images.imageOf(stickers[place][0]);
      for (int way = 0;
          image != stickers[place][0] && way < stickers.length * orientations;
          way++) {
        if (stickers[way / orientations][way % orientations] == image) {
          targets[place] = way / orientations;
          twists[place] = way % orientations;
          changes = true;
        }
      }
    }
    return changes ? puzzle.move(move, name, Permutation.of(targets), twists) : puzzle;
  }

  /**
   * Returns {@code position} with this set as on a cube, given the face of each sticker's colour.
   */
  public PuzzlePosition readInto(PuzzlePosition position, IntUnaryOperator faceOfColour) {
    int[] pieces = new int[stickers.length];
    int[] ways = new int[stickers.length];
    read(faceOfColour, pieces, ways);
    return position.with(name, pieces, ways);
  }

  private void read(IntUnaryOperator faceOfColour, int[] pieces, int[] ways) {
    for (int place = 0; place < stickers.length; place++) {
      int[] here = stickers[place];
      int found = IntStream.range(0, stickers.length * orientations)
          .filter(way ->
              looksLike(here, way % orientations, stickers[way / orientations], faceOfColour))
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException(
              "no piece of " + name + " has the colours of the stickers " + Arrays.toString(here)));
      pieces[place] = found / orientations;
      ways[place] = found % orientations;
    }
  }

  private boolean looksLike(
      int[] here, int orientation, int[] home, IntUnaryOperator faceOfColour) {
    for (int side = 0; side < home.length; side++) {
      if (faceOfColour.applyAsInt(here[(side + orientation) % here.length])
          != home[side] / perFace) {
        return false;
      }
    }
    return true;
  }
}
