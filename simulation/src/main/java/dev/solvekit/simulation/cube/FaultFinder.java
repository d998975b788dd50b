package dev.solvekit.simulation.cube;

import static dev.solvekit.simulation.cube.model.Cubies.CORNERS;
import static dev.solvekit.simulation.cube.model.Cubies.SLOTS;

import dev.solvekit.simulation.cube.CubeFault.Kind;
import dev.solvekit.simulation.cube.model.Cubies;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks for the first fault of a 2x2 or 3x3 cube. */
final class FaultFinder {
  private final Cube cube;
  private final int size;

  FaultFinder(Cube cube) {
    this.cube = cube;
    this.size = cube.size();
  }

  @Nullable
  CubeFault firstFault() {
    CubeFault fault = checkCounts();
    if (fault == null && size == 3) {
      fault = checkCentres();
    }
    if (fault != null) {
      return fault;
    }
    // The anchor of a 2x2 cube may be the very piece at fault, so its colours are taken as they
    // are.
    CubieReader pieces = size == 3 ? CubieReader.heldAsItIs(cube) : CubieReader.literal(cube);
    fault = checkPieces(pieces);
    return fault != null ? fault : checkLaws(pieces.placement());
  }

  private @Nullable CubeFault checkCounts() {
    int[] counts = new int[6];
    for (int sticker = 0; sticker < 6 * size * size; sticker++) {
      counts[cube.homeOf(sticker)]++;
    }
    int most = 0;
    int fewest = 0;
    for (int colour = 1; colour < 6; colour++) {
      most = counts[colour] > counts[most] ? colour : most;
      fewest = counts[colour] < counts[fewest] ? colour : fewest;
    }
    if (most == fewest) {
      return null;
    }
    char surplus = cube.colours().charAt(most);
    return new CubeFault(
        Kind.COLOUR_COUNT,
        null,
        IntStream.range(0, 6 * size * size)
            .filter(i -> cube.letterOf(i) == surplus)
            .boxed()
            .toList(),
        "colour " + surplus + " is on " + counts[most] + " stickers and colour "
            + cube.colours().charAt(fewest) + " on " + counts[fewest] + "; each must be on "
            + size * size);
  }

  private @Nullable CubeFault checkCentres() {
    List<Integer> centres = new ArrayList<>();
    boolean opposite = true;
    for (int face = 0; face < 6; face++) {
      centres.add(Cubies.centre(face));
      opposite &= centre((face + 3) % 6) == (centre(face) + 3) % 6;
    }
    if (opposite && Cubies.homeOfCorner(centre(0), centre(1), centre(2)) != Cubies.NONE) {
      return null;
    }
    return new CubeFault(
        Kind.CENTRES,
        null,
        centres,
        "the centres are " + letters(centres) + ", which is not " + cube.colours()
            + " however the cube is held");
  }

  private int centre(int face) {
    return cube.homeOf(Cubies.centre(face));
  }

  private @Nullable CubeFault checkPieces(CubieReader pieces) {
    int[] foundAt = new int[SLOTS];
    int found = 0;
    for (int slot = 0; slot < Cubies.slotsOn(size); slot++) {
      int home = pieces.homeOf(slot);
      if (home == Cubies.NONE) {
        String why = pieces.isMirrored(slot) ? "the mirror image of a real one" : "which none has";
        return fault(Kind.IMPOSSIBLE_PIECE, slot, shows(slot) + ", " + why);
      }
      int piece = Cubies.slot(home);
      if ((found >>> piece & 1) != 0) {
        String twin = Cubies.name(foundAt[piece]);
        return fault(Kind.REPEATED_PIECE, slot, shows(slot) + ", the same as the one at " + twin);
      }
      found |= 1 << piece;
      foundAt[piece] = slot;
    }
    return null;
  }

  /** Checks the three sums that no turn changes. */
  private @Nullable CubeFault checkLaws(byte[] placement) {
    if (Cubies.totalOrientation(placement, CORNERS, SLOTS) % 2 != 0) {
      int slot = turnedInPlace(placement, CORNERS, SLOTS, 1);
      return fault(Kind.FLIP, slot, "an edge is flipped" + advice("flip", slot, ""));
    }
    int twist = Cubies.totalOrientation(placement, 0, CORNERS) % 3;
    if (twist != 0) {
      int slot = turnedInPlace(placement, 0, CORNERS, twist);
      String back = twist == 1 ? " anticlockwise" : " clockwise";
      return fault(Kind.TWIST, slot, "a corner is twisted" + advice("twist", slot, back));
    }
    return size == 3 && Cubies.isOdd(placement) ? swap(placement) : null;
  }

  private static String advice(String verb, int slot, String way) {
    return "; " + verb + " the one at " + Cubies.name(slot) + way + ", or any other";
  }

  /** Returns a slot whose piece is turned by {@code steps}: at home if possible, or else any. */
  private static int turnedInPlace(byte[] placement, int from, int to, int steps) {
    int suspect = from;
    for (int piece = from; piece < to; piece++) {
      if (placement[piece] == Cubies.spotAfter(piece, steps)) {
        return piece;
      }
      suspect = Cubies.orientation(placement[piece]) != 0 ? Cubies.slot(placement[piece]) : suspect;
    }
    return suspect;
  }

  private CubeFault swap(byte[] placement) {
    int piece = 0;
    while (Cubies.slot(placement[piece]) == piece) {
      piece++;
    }
    String pair = Cubies.name(piece) + " and " + Cubies.name(Cubies.slot(placement[piece]));
    return fault(
        Kind.PARITY,
        piece,
        "two pieces are swapped (parity); swap those at " + pair + ", or any two of a kind");
  }

  private String shows(int slot) {
    return "the " + (slot < CORNERS ? "corner" : "edge") + " at " + Cubies.name(slot)
        + " has the colours " + letters(stickersOf(slot));
  }

  private CubeFault fault(Kind kind, int slot, String message) {
    return new CubeFault(kind, Cubies.name(slot), stickersOf(slot), message);
  }

  private List<Integer> stickersOf(int slot) {
    return IntStream.range(0, Cubies.spotsIn(slot))
        .mapToObj(step -> Cubies.sticker(Cubies.spotAfter(slot, step), size))
        .toList();
  }

  private String letters(List<Integer> stickers) {
    StringBuilder letters = new StringBuilder();
    stickers.forEach(sticker -> letters.append(cube.letterOf(sticker)));
    return letters.toString();
  }
}
