package dev.solvekit.simulation.cube;

import dev.solvekit.simulation.cube.model.Cubies;

/** Tells the {@link Cubies} of a 2x2 or 3x3 cube from their colours. */
final class CubieReader {
  private final Cube cube;

  /** The six colours, in the order of the faces where they are taken to belong. */
  private final String scheme;

  private CubieReader(Cube cube, String scheme) {
    this.cube = cube;
    this.scheme = scheme;
  }

  /** Takes each colour to belong where the cube's own {@link Cube#colours} say. */
  static CubieReader literal(Cube cube) {
    return new CubieReader(cube, cube.colours());
  }

  /**
   * Takes each colour to belong where the parts that a solution never moves show it: the centres,
   * or on a 2x2 cube the anchor. Those must be sound.
   */
  static CubieReader heldAsItIs(Cube cube) {
    char[] scheme = new char[6];
    for (int step = 0; step < 3; step++) {
      int spot = Cubies.spotAfter(Cubies.ANCHOR, step);
      int face = Cubies.face(spot);
      int colour = cube.homeOf(cube.size() == 3 ? Cubies.centre(face) : Cubies.sticker(spot, 2));
      scheme[face] = cube.colours().charAt(colour);
      scheme[(face + 3) % 6] = cube.colours().charAt((colour + 3) % 6);
    }
    return new CubieReader(cube, new String(scheme));
  }

  String scheme() {
    return scheme;
  }

  /** Returns where the sticker on the slot's leading spot belongs, or {@link Pieces#NONE}. */
  int homeOf(int slot) {
    return slot < Cubies.CORNERS
        ? Cubies.homeOfCorner(colour(slot, 0), colour(slot, 1), colour(slot, 2))
        : Cubies.homeOfEdge(colour(slot, 0), colour(slot, 1));
  }

  boolean isMirrored(int slot) {
    return slot < Cubies.CORNERS
        && Cubies.homeOfCorner(colour(slot, 0), colour(slot, 2), colour(slot, 1)) != Cubies.NONE;
  }

  /** Every piece must exist, and be there once. The edges that a 2x2 cube lacks are at home. */
  byte[] placement() {
    byte[] homes = Cubies.solved();
    for (int slot = 0; slot < Cubies.slotsOn(cube.size()); slot++) {
      Cubies.place(homes, slot, homeOf(slot));
    }
    return Cubies.inverse(homes);
  }

  private int colour(int slot, int step) {
    return scheme.indexOf(cube.letterOf(Cubies.sticker(Cubies.spotAfter(slot, step), cube.size())));
  }
}
